import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import { isOnShelf, type CatalogEntry } from '../../core/catalog-entry.ts';
import type { Round } from '../../core/round.ts';
import { roundsOf } from '../../host/rounds.ts';
import { today } from '../../ui/clock.ts';
import { progressOf, type Progress } from './rules/progress.ts';

export interface TodaysGame {
  entry: CatalogEntry;
  round?: Round;
  progress: Progress;
}

/** The games on the shelf, in order, with how far today's puzzle has got in each. */
export function readTodaysGames(): Promise<TodaysGame[]> {
  const day = today();
  const entries = catalogOf(brand).filter((entry) => isOnShelf(entry, day));
  return Promise.all(
    entries.map(async (entry) => {
      const round = await roundsOf(entry.rules).read('daily', day);
      return { entry, round, progress: progressOf(round) };
    }),
  );
}
