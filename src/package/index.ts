import { schedule as tesseraSchedule } from 'virtual:schedule';
import type { Day } from '../core/calendar.ts';
import * as days from '../core/schedule.ts';
import * as links from '../games/word/rules/puzzle-link.ts';

export { score, type Mark } from '../core/score.ts';
export type { FriendPuzzle, LinkFormat } from '../games/word/rules/puzzle-link.ts';
export type { Schedule } from '../core/schedule.ts';

/** The number of the puzzle on a `YYYY-MM-DD` day. */
export function puzzleNumber(
  day: Day,
  schedule: Pick<days.Schedule, 'startDate'> = tesseraSchedule,
): number {
  return days.puzzleNumber(day, schedule);
}

/** The word of a `YYYY-MM-DD` day. */
export function dailyAnswer(day: Day, schedule: days.Schedule = tesseraSchedule): string {
  return days.dailyAnswer(day, schedule);
}

/** What follows `#/p/` in a friend link. Throws a RangeError for a word that does not fit. */
export function encodePuzzle(
  word: string,
  from?: string,
  { hint, ...format }: Partial<links.LinkFormat> & { hint?: string } = {},
): string {
  return links.encodeLink({ word, from, hint }, { ...links.ENGLISH_FIVE, ...format });
}

/** The puzzle in a friend link's code, or null when it is damaged. */
export function decodePuzzle(
  code: string,
  format: Partial<links.LinkFormat> = {},
): links.FriendPuzzle | null {
  return links.decodeLink(code, { ...links.ENGLISH_FIVE, ...format });
}
