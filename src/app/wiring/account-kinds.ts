import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import { carriedKind } from '../../core/carried.ts';
import type { Kind } from '../../core/kind.ts';
import { roundKind } from '../../core/round-merge.ts';
import { settingKind } from '../../core/setting-kind.ts';
import { circleKind } from '../../features/circle/rules/kind.ts';
import { ledgerKind } from '../../features/shop/rules/ledger.ts';
import { packKind, packResultKind } from '../../games/word/packs/rules/pack.ts';
import { madePuzzleKind } from '../../games/word/rules/made-puzzle.ts';

/** Every kind of record that sync carries. The page and the server merge by this one list. */
export const accountKinds: Kind[] = [
  settingKind,
  carriedKind,
  madePuzzleKind,
  packKind,
  packResultKind,
  circleKind,
  ledgerKind,
  ...catalogOf(brand).map(({ rules }) => roundKind(rules)),
];
