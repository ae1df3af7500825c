import * as v from 'valibot';
import type { Game } from '../../../core/game.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Result } from '../../../core/round.ts';
import { between } from '../../../core/schema.ts';
import {
  huntRules,
  lettersSchema,
  RECENT_ROUNDS,
  type Hunt,
  type HuntData,
  type HuntMove,
  type HuntRefusal,
} from '../../hunt/rules/hunt.ts';
import { dailyPuzzle, practicePuzzle, type Puzzle } from './schedule.ts';

export const LETTER_COUNT = 9;
export const SHORTEST = 3;
export const SECONDS = 60;
/** The points for a word of three letters, of four, and so on up to nine. */
export const POINTS = [1, 2, 4, 7, 10, 14, 25];
/** The share of the target that earns each star. The first keeps the streak going. */
const STARS = [0.25, 0.5, 1];

export type State = Hunt<Puzzle>;

export interface Data extends HuntData {
  schedule: readonly string[];
}

export type Why =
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

function checkWord({ letters, answer }: Puzzle, word: string, { isWord }: Data): Why | null {
  const letter = missingLetter(word, letters);
  if (letter) return { kind: letters.includes(letter) ? 'spent' : 'stranger', letter };
  if (word.length < SHORTEST) return { kind: 'short' };
  return word === answer || isWord(word) ? null : { kind: 'unknown' };
}

function score({ puzzle, finds, startedAt }: State, hasEnded: boolean): Result {
  const score = totalScore(finds.map(({ word }) => word));
  const outcome = starCount(score, puzzle.target) > 0 ? 'won' : 'lost';
  const tags = startedAt !== null && !puzzle.seconds ? ['untimed'] : [];
  return { status: hasEnded ? outcome : 'playing', score, outOf: puzzle.target, tags };
}

export const rules: Game<Puzzle, State, HuntMove<Puzzle>, Data, Why> = {
  id: 'scramble',
  puzzle: v.object({
    letters: lettersSchema(LETTER_COUNT),
    answer: v.string(),
    target: between(1, 9999),
    seconds: v.optional(between(1, 9999)),
  }),
  daily: ({ schedule }, { number }) => dailyPuzzle(number, schedule),
  deal({ schedule }, seed, { number }, recent) {
    const answers = recent.slice(0, RECENT_ROUNDS).map(({ answer }) => answer);
    return practicePuzzle(schedule, number, answers, seededRandom(seed));
  },
  ...huntRules<Puzzle, Data, Why>({
    setUp: v.object({ seconds: v.optional(v.literal(SECONDS)) }),
    needsStart: () => true,
    checkWord,
    score,
  }),
  oneSitting: true,
  closingMove: { end: true },
};

/** The everyday words not found, longest first. */
export function wordsMissed({ puzzle, finds }: State, everyday: readonly string[]): string[] {
  const found = new Set(finds.map(({ word }) => word));
  return [...new Set([puzzle.answer, ...wordsWithin(puzzle.letters, everyday)])]
    .filter((word) => !found.has(word))
    .sort((a, b) => b.length - a.length);
}
