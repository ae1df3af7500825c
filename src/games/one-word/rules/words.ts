import * as v from 'valibot';
import { singularsOf } from '../../../core/plurals.ts';
import type { Schema } from '../../../core/schema.ts';

export const LONGEST = 40;
export const POINTS = { right: 20, alone: 25, setter: 25 };

export interface Riddle {
  answer: string;
  clue: string;
}

export interface Guess {
  word: string;
  /** The setter has let a near miss count. */
  isAccepted?: boolean;
}

export type WordFault = 'empty' | 'tooLong' | 'offensive';
export type RiddleFault = WordFault | 'oneWord' | 'givesAway';
export type IsOffensive = (text: string) => boolean;

/** Long enough for a refusal to be about the word, and not its shape. */
export const typedText: Schema<string> = v.pipe(v.string(), v.maxLength(10 * LONGEST));

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .replace(/^\s*(an?|the)\s+(?=\S)/, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The text without its spaces, and again with each of its words in the singular. */
function formsOf(text: string): string[] {
  const words = wordsIn(text);
  const singular = words.flatMap((word, at) => singularsOf(word).map((one) => words.with(at, one)));
  return [words, ...singular].map((form) => form.join(''));
}

/** Case, accents, spacing, a leading article and plurals are forgiven. */
export const isSame = (one: string, other: string): boolean =>
  formsOf(one).some((form) => formsOf(other).includes(form));

export function wordFault(text: string, isOffensive: IsOffensive): WordFault | undefined {
  if (wordsIn(text).length === 0) return 'empty';
  if (text.trim().length > LONGEST) return 'tooLong';
  return isOffensive(text) ? 'offensive' : undefined;
}

export function riddleFault(
  { answer, clue }: Riddle,
  isOffensive: IsOffensive,
): RiddleFault | undefined {
  const fault = wordFault(answer, isOffensive) ?? wordFault(clue, isOffensive);
  if (fault) return fault;
  if (!/^[\p{L}\p{M}\p{N}'’]+$/u.test(clue.trim())) return 'oneWord';
  const [whole] = formsOf(answer) as [string];
  const isShown = [answer, ...wordsIn(answer)].some((part) => isSame(part, clue));
  return isShown || (whole.length > 3 && formsOf(clue)[0]!.includes(whole))
    ? 'givesAway'
    : undefined;
}

/** Each guess's points, and the setter's, who scores only when some but not all are right. */
export function pointsOf(
  answer: string,
  guesses: readonly Guess[],
): { each: number[]; setter: number } {
  const isRight = guesses.map(({ word, isAccepted }) => isAccepted || isSame(word, answer));
  const count = isRight.filter(Boolean).length;
  const isSplit = count > 0 && count < guesses.length;
  const worth = isSplit && count === 1 ? POINTS.alone : POINTS.right;
  return { each: isRight.map((right) => (right ? worth : 0)), setter: isSplit ? POINTS.setter : 0 };
}
