import { puzzleOf, wordOf, type Bank } from '../../src/games/inkling/rules/bank.ts';
import { CONSTRAINTS, wordsOf } from '../../src/games/inkling/rules/clue.ts';
import type { Ranker } from '../../src/games/inkling/rules/guesser/guesser.ts';
import { unkindness } from '../shelf/word-lists.ts';
import { BLOCKED, solves } from './self-play.ts';

export const DAILY_WORDS = 731;
const FEWEST_PRACTICE_WORDS = 150;

const isUnkind = unkindness();

/** What is wrong with one row of the bank. Its reference clues are played to the guesser. */
export function faultsInRow(row: string, ranker: Ranker): string[] {
  const word = wordOf(row);
  const free = puzzleOf(row);
  if (!free) return [`${word} has no reference clue.`];
  const puzzles = [free, ...CONSTRAINTS.flatMap((constraint) => puzzleOf(row, constraint) ?? [])];
  const shown = [word, ...free.blocked, ...puzzles.flatMap(({ reference }) => wordsOf(reference))];
  return [
    ...(new Set(free.blocked).size === BLOCKED ? [] : [`${word} needs ${BLOCKED} blocked words.`]),
    ...shown.filter(isUnkind).map((unkind) => `${word} shows "${unkind}".`),
    ...puzzles
      .filter((puzzle) => !solves(ranker, puzzle.reference, puzzle))
      .map(({ reference }) => `"${reference}" does not solve ${word}.`),
  ];
}

export function faultsIn({ daily, practice }: Bank, ranker: Ranker): string[] {
  const rows = [...daily, ...practice];
  const words = rows.map(wordOf);
  return [
    ...(daily.length < DAILY_WORDS ? [`Only ${daily.length} daily words.`] : []),
    ...words.filter((word, at) => words.indexOf(word) < at).map((word) => `${word} comes twice.`),
    ...CONSTRAINTS.filter(
      (constraint) => practice.filter((row) => puzzleOf(row, constraint)).length < FEWEST_PRACTICE_WORDS,
    ).map((constraint) => `Too few words for ${constraint}.`),
    ...rows.flatMap((row) => faultsInRow(row, ranker)),
  ];
}
