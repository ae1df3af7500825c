import { pointsOnScale, type CatalogEntry } from '../../core/catalog-entry.ts';
import card from './copy/scramble-card.json';
import { isSound } from './rules/game.ts';

const entry: CatalogEntry = {
  ...card,
  id: 'scramble',
  band: '--band-b',
  firstDay: '2026-12-01',
  emblem: ['SCR', 'AMB', 'LED'],
  sharedTags: ['untimed'],
  isSound,
  points(result) {
    const points = pointsOnScale(result, [
      [0, 0],
      [0.25, 11],
      [0.5, 19],
      [1, 25],
    ]);
    return result.tags.includes('untimed') ? Math.min(points, 19) : points;
  },
};

export default entry;
