import { formatNumber, plural } from '../../../ui/format.ts';
import { fill, upper } from '../../../ui/text.ts';
import refusals from '../copy/inkling-refusals.json';
import copy from '../copy/inkling.json';

export interface Par {
  length: number;
  /** The median of the day's players, and not of self-play. */
  isPlayers?: boolean;
}

export interface Reason {
  kind: keyof typeof refusals;
  word?: string;
  sign?: string;
  most?: number;
}

export function reasonText({ kind, word = '', ...values }: Reason): string {
  return fill(refusals[kind], { ...values, word: kind === 'unknown' ? word : upper(word) });
}

export const characters = (n: number): string => plural(copy.characters, n);

export const parText = ({ length, isPlayers }: Par): string =>
  fill(isPlayers ? copy.playersPar : copy.selfPar, { par: length });

/** Such as `1st` and `12th`. The game is in English alone. */
export function ordinal(n: number): string {
  const isTeen = Math.floor(n / 10) % 10 === 1;
  return formatNumber(n) + ((!isTeen && ['st', 'nd', 'rd'][(n % 10) - 1]) || 'th');
}
