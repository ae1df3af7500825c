import { pointsOnScale, type CatalogEntry } from '../../core/catalog-entry.ts';
import card from './copy/ring-card.json';
import { rules } from './rules/game.ts';

const entry: CatalogEntry<typeof rules> = {
  ...card,
  id: rules.id,
  rules,
  band: '--band-r',
  firstDay: '2026-12-01',
  emblem: ['.###.', '#...#', '#.o.#', '#...#', '.###.'],
  sharedTags: ['overtime', 'replay'],
  streakByPlaying: true,
  points(result) {
    const most = result.tags.includes('replay') ? 10 : result.tags.includes('overtime') ? 19 : 25;
    return pointsOnScale(result, [
      [0, 0],
      [1, most],
    ]);
  },
};

export default entry;
