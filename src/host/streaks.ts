import { carriedKind, type Carried } from '../core/carried.ts';
import type { CatalogEntry } from '../core/catalog-entry.ts';
import { streaksOf } from '../core/record.ts';
import type { Streaks } from '../core/streaks.ts';
import { store } from '../store/index.ts';
import type { Collection } from '../store/store.ts';
import { roundsOf } from './rounds.ts';

/** By the id of the game that carries them on. */
export const carriedFigures: Collection<Carried> = store.collection(carriedKind);

/** The player's streaks in a game, as every screen shows them. */
export async function readStreaks(entry: CatalogEntry): Promise<Streaks> {
  const [rounds, carried] = await Promise.all([
    roundsOf(entry.rules).list('daily'),
    carriedFigures.read(entry.id),
  ]);
  return streaksOf(entry, rounds, new Date(), carried);
}
