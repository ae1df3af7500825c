import type { Round, Rules } from '../../../core/round.ts';
import {
  checkFind,
  huntRules,
  isHuntRound,
  type Find,
  type Hunt,
  type HuntMove,
  type HuntRefusal,
} from '../../hunt/rules/hunt.ts';

export const LETTER_COUNT = 9;
export const SHORTEST = 3;
export const SECONDS = 60;
/** The points for a word of three letters, of four, and so on up to nine. */
export const POINTS = [1, 2, 4, 7, 10, 14, 25];
/** The share of the target that earns each star. The first keeps the streak going. */
const STARS = [0.25, 0.5, 1];

export interface Puzzle {
  /** The nine letters as dealt. */
  letters: string;
  answer: string;
  /** The score for three stars. */
  target: number;
  seconds?: number;
}

export type State = Hunt<Puzzle>;

export type Refusal =
  HuntRefusal | { kind: 'short' | 'unknown' } | { kind: 'stranger' | 'spent'; letter: string };

export const wordScore = (word: string): number => POINTS[word.length - SHORTEST] ?? 0;

export const totalScore = (words: readonly string[]): number =>
  words.reduce((sum, word) => sum + wordScore(word), 0);

export const starScores = (target: number): number[] =>
  STARS.map((share) => Math.ceil(share * target));

export const starCount = (score: number, target: number): number =>
  starScores(target).filter((needed) => score >= needed).length;

/** The first letter of `word` for which `letters` has no tile left. */
export function missingLetter(word: string, letters: string): string | undefined {
  let left = letters;
  for (const letter of word) {
    if (!left.includes(letter)) return letter;
    left = left.replace(letter, '');
  }
}

export const wordsWithin = (letters: string, words: readonly string[]): string[] =>
  words.filter((word) => !missingLetter(word, letters));

function check(state: State, find: Find, isWord: (word: string) => boolean): Refusal | null {
  const { letters, answer } = state.puzzle;
  const { word } = find;
  const letter = missingLetter(word, letters);
  if (letter) return { kind: letters.includes(letter) ? 'spent' : 'stranger', letter };
  if (word.length < SHORTEST) return { kind: 'short' };
  return checkFind(state, find) ?? (word === answer || isWord(word) ? null : { kind: 'unknown' });
}

function result({ puzzle, finds, ended }: State): Pick<Round, 'status' | 'score' | 'outOf'> {
  const score = totalScore(finds.map(({ word }) => word));
  const outcome = starCount(score, puzzle.target) > 0 ? 'won' : 'lost';
  return { status: ended ? outcome : 'playing', score, outOf: puzzle.target };
}

export function scrambleRules(
  isWord: (word: string) => boolean,
): Rules<Puzzle, State, HuntMove, Refusal> {
  return huntRules((state, find) => check(state, find, isWord), result);
}

/** The everyday words not found, longest first. */
export function wordsMissed({ puzzle, finds }: State, everyday: readonly string[]): string[] {
  const found = new Set(finds.map(({ word }) => word));
  return [...new Set([puzzle.answer, ...wordsWithin(puzzle.letters, everyday)])]
    .filter((word) => !found.has(word))
    .sort((a, b) => b.length - a.length);
}

export function isSound(round: Round): boolean {
  if (!isHuntRound(round, LETTER_COUNT)) return false;
  const { answer, target } = round.puzzle as Record<string, unknown>;
  return typeof answer === 'string' && typeof target === 'number' && target > 0;
}
