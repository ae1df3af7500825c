import * as v from 'valibot';
import { dailyRow } from '../../../core/bank.ts';
import { between, type Schema } from '../../../core/schema.ts';
import { CONSTRAINTS, LONGEST_CLUE, type Constraint } from './clue.ts';

export interface Puzzle {
  word: string;
  blocked: string[];
  /** The median length of the clues that solved it in self-play. */
  par: number;
  /** A clue that the device's guesser solves at its first guess. */
  reference: string;
  constraint?: Constraint;
}

export const shortText: Schema<string> = v.pipe(v.string(), v.maxLength(LONGEST_CLUE));

export const puzzleSchema: Schema<Puzzle> = v.object({
  word: shortText,
  blocked: v.array(shortText),
  par: between(1, LONGEST_CLUE),
  reference: shortText,
  constraint: v.optional(v.picklist(CONSTRAINTS)),
});

/**
 * Each row is `word|blocked words|par reference`, and then a par and a reference for each
 * constraint in turn, or nothing where self-play found no clue.
 */
export interface Bank {
  daily: string[];
  practice: string[];
}

export const wordOf = (row: string): string => row.slice(0, row.indexOf('|'));

export function puzzleOf(row: string, constraint?: Constraint): Puzzle | undefined {
  const [word, blocked, ...solutions] = row.split('|') as [string, string, ...string[]];
  const solution = solutions[constraint ? 1 + CONSTRAINTS.indexOf(constraint) : 0];
  const [, par, reference] = /^(\d+) (.+)/.exec(solution ?? '') ?? [];
  if (!reference) return undefined;
  const puzzle = { word, blocked: blocked.split(' '), par: Number(par), reference };
  return constraint ? { ...puzzle, constraint } : puzzle;
}

export const dailyPuzzle = (bank: Bank, number: number): Puzzle =>
  puzzleOf(dailyRow(bank, number))!;
