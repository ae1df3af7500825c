import { wrap } from '../../../core/calendar.ts';
import { boardOf, LETTER_COUNT, type Board, type WordIndex } from './boards.ts';

// A day of the schedule is its letters, then a `+word` or `-word` for each answer in which it
// differs from today's word list. That is how a released board outlives an edit to the list.

export function readDay(day: string, index: WordIndex): Board {
  const [letters = '', ...changes] = day.split(' ');
  const kept = boardOf(letters, index).answers.filter((word) => !changes.includes(`-${word}`));
  const added = changes.filter((change) => change[0] === '+').map((change) => change.slice(1));
  return { letters, answers: [...kept, ...added].sort() };
}

export function writeDay({ letters, answers }: Board, index: WordIndex): string {
  const listed = boardOf(letters, index).answers;
  return [
    letters,
    ...answers.filter((word) => !listed.includes(word)).map((word) => `+${word}`),
    ...listed.filter((word) => !answers.includes(word)).map((word) => `-${word}`),
  ].join(' ');
}

/** The schedule starts over after its last day. */
export function dailyBoard(number: number, schedule: readonly string[], index: WordIndex): Board {
  return readDay(schedule[wrap(number - 1, schedule.length)]!, index);
}

export const dailyLetters = (number: number, schedule: readonly string[]): string =>
  schedule[wrap(number - 1, schedule.length)]!.slice(0, LETTER_COUNT);
