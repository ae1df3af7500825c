import { pointsOnScale, type CatalogEntry } from '../../core/catalog-entry.ts';
import { replay } from '../../core/play.ts';
import { isOver, type Round } from '../../core/round.ts';
import { upgradeHunt } from '../hunt/rules/format-1.ts';
import type { HuntMove } from '../hunt/rules/hunt.ts';
import card from './copy/spellbound-card.json';
import { rules, type Puzzle } from './rules/game.ts';

const entry: CatalogEntry<typeof rules> = {
  ...card,
  id: rules.id,
  rules,
  band: '--band-a',
  firstDay: '2026-12-01',
  emblem: ['...', '.##.', '.#o#.', '.##.', '...'],
  details(round) {
    const { seconds, rival } = replay(rules, round as Round<Puzzle, HuntMove>).puzzle;
    // A run that is set for a friend has nobody to beat yet.
    return seconds && !rival && isOver(round) ? { result: 'finished' } : { from: rival?.name };
  },
  upgrade: upgradeHunt,
  points: (result) =>
    pointsOnScale(result, [
      [0, 0],
      [0.25, 11],
      [0.5, 19],
      [0.8, 25],
    ]),
};

export default entry;
