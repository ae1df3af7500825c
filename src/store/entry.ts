import { attempt } from '../core/attempt.ts';
import { isObject } from '../core/json.ts';
import { isRound, mergeRounds } from '../core/round-merge.ts';
import type { Round } from '../core/round.ts';

export const FORMAT_VERSION = 1;

/** What is kept under each key. `data` is null once the record is removed. */
export interface Entry {
  v: typeof FORMAT_VERSION;
  /** Grows with each write, even when the clock is set back. */
  rev: number;
  data: unknown;
  /** Outside the database: whether this is a copy of what the database holds. */
  saved?: boolean;
}

export type Unreadable = 'damaged' | 'newer';

/** Gives the entry in a stored value, or nothing when that value must be left alone. */
export type Decode = (key: string, raw: unknown) => Entry | undefined;

/** An unreadable record stays where it is, and its successor takes its key plus this mark. */
export const BESIDE = '\t';

export const recordKey = (slot: string): string => slot.replace(/\t+$/, '');

export const roundKey = ({ game, mode, key }: Pick<Round, 'game' | 'mode' | 'key'>): string =>
  `round/${game}/${mode}/${key}`;

export const isRoundKey = (key: string): boolean => key.startsWith('round/');

export function readEntry(
  key: string,
  raw: unknown,
  isSound: (data: unknown) => boolean,
): Entry | Unreadable {
  if (!isObject(raw)) return 'damaged';
  const { v, rev, data } = raw;
  if (typeof v === 'number' && v > FORMAT_VERSION) return 'newer';
  const sound =
    v === FORMAT_VERSION &&
    Number.isFinite(rev) &&
    data !== undefined &&
    attempt(() =>
      isRoundKey(key)
        ? isRound(data) && roundKey(data) === key && isSound(data)
        : data === null || isSound(data),
    );
  return sound ? (raw as unknown as Entry) : 'damaged';
}

/** Lays `top` over `base`. Rounds keep the moves of both; otherwise the later write stands. */
export function mergeEntries(key: string, base?: Entry, top?: Entry): Entry | undefined {
  if (!base || !top) return base ?? top;
  // An earlier copy of the database has nothing to add, and may hold a round since replaced.
  if (top.saved && top.rev <= base.rev) return base;
  if (!isRoundKey(key)) return base.rev > top.rev ? base : top;
  return {
    v: FORMAT_VERSION,
    rev: Math.max(base.rev + 1, top.rev),
    data: mergeRounds(base.data as Round, top.data as Round, top.rev),
  };
}
