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
}

export type Unreadable = 'damaged' | 'newer';

/** Gives the entry in a stored value, or nothing when that value must be left alone. */
export type Decode = (key: string, raw: unknown) => Entry | undefined;

/** An unreadable record stays where it is, and its successor takes its key plus this mark. */
export const BESIDE = '~';

export const recordKey = (slot: string): string => slot.replace(/~+$/, '');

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
  if (v !== FORMAT_VERSION || !Number.isFinite(rev) || data === undefined) return 'damaged';
  const sound = isRoundKey(key)
    ? isRound(data) && roundKey(data) === key && isSound(data)
    : data === null || isSound(data);
  return sound ? { v, rev: rev as number, data } : 'damaged';
}

/** Rounds keep the moves of both sides; for anything else the later write stands. */
export function mergeEntries(key: string, kept: Entry | undefined, incoming: Entry): Entry {
  if (!kept) return incoming;
  if (!isRoundKey(key)) return kept.rev > incoming.rev ? kept : incoming;
  const rev = Math.max(kept.rev, incoming.rev);
  return { ...kept, rev, data: mergeRounds(kept.data as Round, incoming.data as Round, rev) };
}
