import { pointsOnScale, type CatalogEntry } from '../../core/catalog-entry.ts';
import { upgradeHunt } from '../hunt/rules/format-1.ts';
import card from './copy/scramble-card.json';
import { rules } from './rules/game.ts';

const entry: CatalogEntry<typeof rules> = {
  ...card,
  id: rules.id,
  rules,
  band: '--band-b',
  firstDay: '2026-12-01',
  emblem: ['SCR', 'AMB', 'LED'],
  sharedTags: ['untimed'],
  upgrade: upgradeHunt,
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
