import { addDays, type Day } from '../../../core/calendar.ts';
import { dailyAnswer, puzzleNumber, type Schedule } from '../../../core/schedule.ts';

const YEAR = 366;

/** The last year's answers, oldest first, but none that is today's or comes back within a year. */
export function spentAnswers(schedule: Schedule, today: Day): string[] {
  const answersFrom = (first: number, length: number): string[] =>
    Array.from({ length }, (_, n) => dailyAnswer(addDays(today, first + n), schedule));
  const coming = new Set(answersFrom(0, YEAR));
  const gone = Math.max(0, Math.min(YEAR, puzzleNumber(today, schedule) - 1));
  // Yesterday's game may still be under way.
  coming.add(dailyAnswer(addDays(today, -1), schedule));
  return [...new Set(answersFrom(-gone, gone))].filter((word) => !coming.has(word));
}
