import { brand } from 'virtual:brand';
import { mergeRounds } from '../core/round-merge.ts';
import type { Round } from '../core/round.ts';
import { eraseAll, writeAll, type Update } from './bulk.ts';
import { roundKey } from './entry.ts';
import { store } from './index.ts';

/** Every game's rounds, read without any game's code. */
export async function allRounds(game?: string): Promise<Round[]> {
  return (await store.records.list(game ? `round/${game}/` : 'round/')) as Round[];
}

const isLate = ({ tags }: Round): boolean => tags.includes('late');

/** What to keep of two devices' copies of a round: a finished one, else the moves of both. */
export function preferredRound(mine: Round | undefined, theirs: Round): Round {
  if (!mine) return theirs;
  if (mine.openEnded) return mergeRounds(mine, theirs, theirs.startedAt);
  if (mine.status !== 'playing') {
    // The game that was finished on its day is the one that a streak rests on.
    return isLate(mine) && !isLate(theirs) && theirs.status !== 'playing' ? theirs : mine;
  }
  if (theirs.status !== 'playing') return theirs;
  const joined = mergeRounds(mine, theirs, theirs.startedAt);
  if (joined.status === 'playing') return joined;
  // Together the two would use up every try, and a restore must not lose the game.
  return theirs.moves.length > mine.moves.length ? theirs : mine;
}

/** One record of a collection to take in, and how to join it with the one already here. */
export interface Incoming<T = never> {
  collection: string;
  id: string;
  merge(mine: T | undefined): unknown;
}

/** Takes in another device's history, all of it or none. Nothing is deleted. */
export function takeIn(rounds: Round[], others: Incoming[] = []): Promise<void> {
  const unique = new Map<string, Round>();
  for (const round of rounds) {
    unique.set(roundKey(round), preferredRound(unique.get(roundKey(round)), round));
  }
  return writeAll(store.records, [
    ...[...unique].map(([key, round]): Update => [
      key,
      (mine) => preferredRound(mine as Round, round),
    ]),
    ...others.map(({ collection, id, merge }): Update => [
      `${collection}/${id}`,
      (mine) => merge(mine as never),
    ]),
  ]);
}

export const eraseEverything = (): Promise<void> =>
  eraseAll(store.records, brand.id, () => localStorage);

/** Asks the browser not to evict the data. Resolves to whether it agreed. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export const hasRecords = async (prefix: string): Promise<boolean> =>
  (await store.records.list(prefix)).length > 0;
