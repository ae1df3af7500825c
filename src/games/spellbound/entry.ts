import { pointsOnScale, type CatalogEntry } from '../../core/catalog-entry.ts';
import card from './copy/spellbound-card.json';
import { isSound } from './rules/game.ts';

const entry: CatalogEntry = {
  ...card,
  id: 'spellbound',
  band: '--band-a',
  firstDay: '2026-12-01',
  emblem: ['...', '.##.', '.#o#.', '.##.', '...'],
  isSound,
  points: (result) =>
    pointsOnScale(result, [
      [0, 0],
      [0.25, 11],
      [0.5, 19],
      [0.8, 25],
    ]),
};

export default entry;
