import * as v from 'valibot';
import { freshRow } from '../../../core/bank.ts';
import type { Game } from '../../../core/game.ts';
import { between } from '../../../core/schema.ts';
import {
  dailyPuzzle,
  puzzleOf,
  puzzleSchema,
  shortText,
  wordOf,
  type Bank,
  type Puzzle,
} from './bank.ts';
import { LONGEST_CLUE, longestClue, type Constraint } from './clue.ts';

export const FIRST_DAY = '2026-12-01';
export const CLUES = 3;
export const GUESSES = 3;
/** Each character under this many earns a bonus. */
export const BONUS_UNDER = 30;
const BONUS = 15;
/** By the guess that found the word. */
const BASE = [1000, 750, 500];
/** By the clue that found it, in tenths. */
const WORTH = [10, 7, 4];
/** Ten characters, solved at the first guess. */
const PERFECT = 1300;

/**
 * A clue and what came of it. The guesses are kept, so replay needs no model. The clue's text is
 * not, so that a round can be synced without it.
 */
export interface Try {
  /** How many clues came before it. */
  index: number;
  length: number;
  guesses: string[];
  /** Where the word stood in the device guesser's ranking, from 1. */
  place?: number;
  /** The server's model, if it was not the device that guessed. */
  model?: string;
}

export interface State {
  puzzle: Puzzle;
  tries: Try[];
}

/** Which guess found the word, from 0, or -1. */
export const hitOf = ({ word }: Puzzle, { guesses }: Try): number => guesses.indexOf(word);

export const solvingTry = ({ puzzle, tries }: State): Try | undefined =>
  tries.find((tried) => hitOf(puzzle, tried) >= 0);

export function scoreOf(length: number, clue = 0, guess = 0): number {
  const bonus = BONUS * Math.max(0, BONUS_UNDER - length);
  return Math.round(((BASE[guess]! + bonus) * WORTH[clue]!) / 10);
}

/** A practice word: one that is never a daily, and that self-play solved under the constraint. */
export function deal(
  bank: Bank,
  seed: string,
  recent: readonly Puzzle[],
  constraint?: Constraint,
): Puzzle {
  const rows = bank.practice.filter((row) => puzzleOf(row, constraint));
  const seen = recent.map(({ word }) => word);
  return puzzleOf(freshRow(rows, wordOf, seen, seed), constraint)!;
}

export const rules: Game<Puzzle, State, Try, Bank, { kind: 'tooLong' | 'outOfTurn' }> = {
  id: 'inkling',
  puzzle: puzzleSchema,
  move: v.object({
    index: between(0, CLUES - 1),
    length: between(1, LONGEST_CLUE),
    guesses: v.pipe(v.array(shortText), v.minLength(1), v.maxLength(GUESSES)),
    place: v.optional(between(1, 100_000)),
    model: v.optional(shortText),
  }),
  daily: (bank, { number }) => dailyPuzzle(bank, number),
  deal: (bank, seed, _, recent) => deal(bank, seed, recent),
  start: (puzzle) => ({ puzzle, tries: [] }),
  check({ puzzle, tries }, { move }) {
    if (move.index !== tries.length) return { kind: 'outOfTurn' };
    return move.length > longestClue(puzzle.constraint) ? { kind: 'tooLong' } : null;
  },
  // Clues from two devices count in order of time, until the word is found or three are spent.
  apply(state, { move }) {
    const { puzzle, tries } = state;
    if (solvingTry(state) || tries.length === CLUES) return state;
    return { puzzle, tries: [...tries, { ...move, index: tries.length }] };
  },
  result(state) {
    const solving = solvingTry(state);
    const status = solving ? 'won' : state.tries.length === CLUES ? 'lost' : 'playing';
    const score = solving
      ? scoreOf(solving.length, solving.index, hitOf(state.puzzle, solving))
      : 0;
    return { status, score, outOf: PERFECT, tags: [] };
  },
};
