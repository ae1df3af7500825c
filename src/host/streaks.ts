import type { CatalogEntry } from '../core/catalog-entry.ts';
import { streaksOf } from '../core/record.ts';
import type { Streaks } from '../core/streaks.ts';
import { roundsOf } from './rounds.ts';

/** The player's streaks in a game, as every screen shows them. */
export const readStreaks = async (entry: CatalogEntry): Promise<Streaks> =>
  streaksOf(entry, await roundsOf(entry.rules).list('daily'), new Date());
