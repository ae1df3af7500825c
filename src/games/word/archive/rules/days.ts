import { addDays, daysBetween, type Day } from '../../../../core/calendar.ts';
import type { Round, Status } from '../../../../core/round.ts';

export type Progress = Status | 'unplayed';

/** The days that have come: from the day of puzzle 1 to today. */
export interface Span {
  first: Day;
  last: Day;
}

export const progressOf = (round: Round | undefined): Progress =>
  round?.turns.length ? round.status : 'unplayed';

export const isFinished = (progress: Progress): boolean =>
  progress === 'won' || progress === 'lost';

export const daysOf = ({ first, last }: Span): Day[] =>
  Array.from({ length: daysBetween(first, last) + 1 }, (_, n) => addDays(first, n));

/** The day of the puzzle whose number is written in an address, or why it has none. */
export function dayNumbered(
  text: string,
  { first, last }: Span,
): { day: Day } | { fault: 'unknown' | 'coming' } {
  const number = Number(/^(\d+)\/?$/.exec(text)?.[1] ?? 0);
  if (number < 1) return { fault: 'unknown' };
  return number > daysBetween(first, last) + 1
    ? { fault: 'coming' }
    : { day: addDays(first, number - 1) };
}

/** The open day that follows `day`, or else the nearest before it. `open` is in order. */
export const nextOpenDay = (day: Day, open: readonly Day[]): Day | undefined =>
  open.find((other) => other > day) ?? open.findLast((other) => other < day);
