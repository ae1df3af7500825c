import { wrap } from '../../../core/calendar.ts';
import { shuffled, type Random } from '../../../core/random.ts';

export interface Puzzle {
  /** The nine letters as dealt. */
  letters: string;
  answer: string;
  /** The score for three stars. */
  target: number;
  seconds?: number;
}

/** Practice keeps clear of the daily puzzles from today until this many days ahead. */
const DAYS_KEPT_CLEAR = 365;

// A day of the schedule is `letters answer target`: the whole puzzle, so no list edit can move it.

export const writeDay = ({ letters, answer, target }: Puzzle): string =>
  `${letters} ${answer} ${target}`;

export function readDay(day: string): Puzzle {
  const [letters = '', answer = '', target] = day.split(' ');
  return { letters, answer, target: Number(target) };
}

/** The schedule starts over after its last day. */
export const dailyPuzzle = (number: number, schedule: readonly string[]): Puzzle =>
  readDay(schedule[wrap(number - 1, schedule.length)]!);

export function practicePuzzle(
  schedule: readonly string[],
  todayNumber: number,
  recentAnswers: readonly string[],
  random: Random,
): Puzzle {
  const open = schedule
    .filter((_, at) => wrap(at + 1 - todayNumber, schedule.length) > DAYS_KEPT_CLEAR)
    .map(readDay)
    .filter(({ answer }) => !recentAnswers.includes(answer));
  return shuffled(open, random)[0]!;
}
