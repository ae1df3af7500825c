import { addDays, localDay, type Day } from './calendar.ts';
import type { Round } from './round.ts';

/** A game under way at midnight can be finished until this hour. */
const GRACE_HOUR = 3;

/** Begun, and with an end still to come. */
export const isUnderWay = (round: Round | undefined): boolean =>
  round?.status === 'playing' && round.turns.length > 0 && !round.goesOn;

/** Whether a move made at `now` still counts for `day`. */
export function isInTime(day: Day, now: Date): boolean {
  const today = localDay(now);
  return day === today || (now.getHours() < GRACE_HOUR && day === addDays(today, -1));
}

/** The day whose puzzle is open: yesterday's while it is under way and in time, else today's. */
export function openDay(now: Date, roundOf: (day: Day) => Round | undefined): Day {
  const today = localDay(now);
  const yesterday = addDays(today, -1);
  const round = isInTime(yesterday, now) ? roundOf(yesterday) : undefined;
  return isUnderWay(round) && !round?.tags.includes('late') ? yesterday : today;
}
