import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import { carriedKind } from '../../core/carried.ts';
import { circleKind } from '../../features/circle/rules/kind.ts';
import type { CarryOptions } from '../../features/history/carry/page.ts';
import copy from '../../features/history/copy/history.json';
import { historyScreen } from '../../features/history/index.ts';
import type { Site } from '../../features/history/rules/history.ts';
import { installCard } from '../../features/settings/install.ts';
import { ledgerKind } from '../../features/shop/rules/ledger.ts';
import { packKind, packResultKind } from '../../games/word/packs/rules/pack.ts';
import { dailyColumns } from '../../games/word/rules/columns.ts';
import { madePuzzleKind } from '../../games/word/rules/made-puzzle.ts';
import { store } from '../../store/index.ts';
import type { Screen } from '../../ui/screen.ts';

const site: Site = {
  ...brand,
  catalog: catalogOf(brand),
  // One line here puts a kind of record into backups, transfer links, the preview and the counts.
  lists: [
    { field: 'puzzles', kind: madePuzzleKind, label: copy.puzzles, damaged: copy.badPuzzle },
    { field: 'packs', kind: packKind, label: copy.packs },
    { field: 'packResults', kind: packResultKind, label: copy.packResults },
    { field: 'circles', kind: circleKind, label: copy.circles, damaged: copy.badCircle },
    { field: 'carried', kind: carriedKind, label: copy.carried, withDailies: true },
    { field: 'ledger', kind: ledgerKind, label: copy.ledger },
  ],
  columns: dailyColumns,
};

const carry: CarryOptions = {
  entry: site.catalog[0]!,
  tries: brand.tries,
  // The form works without Circle, should that fail to load.
  readCircles: async () =>
    FEATURES.circle && (await store.has('circle/'))
      ? import('./history-circles.ts').then(
          (part) => part.circleSources(),
          () => undefined,
        )
      : undefined,
};

const screen: Screen = (context) => historyScreen(context, site, installCard, carry);

export default screen;
