import { pointsOnScale, type CatalogEntry } from '../../core/catalog-entry.ts';
import card from './copy/inkling-card.json';
import { FIRST_DAY, rules } from './rules/game.ts';

const entry: CatalogEntry<typeof rules> = {
  ...card,
  id: rules.id,
  rules,
  band: '--band-ink',
  firstDay: FIRST_DAY,
  emblem: ['.###.', '#####', '#ooo#', '#####', '#....'],
  points: (result) =>
    pointsOnScale(result, [
      [0, 0],
      [0.25, 8],
      [0.75, 17],
      [1, 25],
    ]),
};

export default entry;
