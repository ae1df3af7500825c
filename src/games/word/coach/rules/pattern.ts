import type { Mark } from '../../../../core/score.ts';
import { countOnes } from './bits.ts';

/** A row's marks as one number: a base-3 digit for each tile, the first tile lowest. */
export type Pattern = number;

/** Where a letter stands in a word: a bit for each position. */
export type Places = number;

export const MAX_LENGTH = 8;
export const MARKS: readonly Mark[] = ['out', 'near', 'set'];

export const toPattern = (marks: readonly Mark[]): Pattern =>
  marks.reduceRight((pattern, mark) => pattern * 3 + MARKS.indexOf(mark), 0);

/**
 * What one letter adds to a pattern. Letters are marked independently of each other, so a
 * pattern is the sum of its letters' shares, and these can be worked out ahead.
 */
export function shareOf(inGuess: Places, inAnswer: Places): Pattern {
  let spare = countOnes(inAnswer & ~inGuess);
  let share = 0;
  for (let place = 1, digit = 1; place <= inGuess; place *= 2, digit *= 3) {
    if (!(inGuess & place)) continue;
    if (inAnswer & place) share += 2 * digit;
    else if (spare-- > 0) share += digit;
  }
  return share;
}
