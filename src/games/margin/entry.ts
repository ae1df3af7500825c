import { pointsOnScale, type CatalogEntry } from '../../core/catalog-entry.ts';
import card from './copy/margin-card.json';
import { rules, upgradeMargin } from './rules/margin.ts';

const entry: CatalogEntry<typeof rules> = {
  ...card,
  id: rules.id,
  rules,
  band: '--band-c',
  firstDay: '2026-12-01',
  emblem: ['##.##', '#...#', '#.o.#', '#...#', '##.##'],
  streakByPlaying: true,
  upgrade: upgradeMargin,
  points: (result) =>
    pointsOnScale(result, [
      [0, 0],
      [0.25, 11],
      [0.5, 18],
      [0.9, 25],
    ]),
};

export default entry;
