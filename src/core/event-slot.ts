import { addDays, daysBetween, wrap, type Day } from './calendar.ts';

// The shelf has one slot for events, which passes from one to the next each fortnight, for ever.

/** A Monday. */
export const FIRST_EVENT_DAY: Day = '2026-11-30';
const FORTNIGHT = 14;
const CYCLE = 3 * FORTNIGHT;

export interface Slot {
  /** Which of the three fortnights is this event's, from 0. */
  fortnight: number;
  /** How long a run is. One of a week or less comes twice, from each Monday. */
  days: number;
}

export interface Run {
  from: Day;
  until: Day;
}

/** The run that `day` is in, or else the next. */
export function runFrom({ fortnight, days }: Slot, day: Day): Run {
  const elapsed = Math.max(0, daysBetween(FIRST_EVENT_DAY, day));
  const start = elapsed - wrap(elapsed, CYCLE) + fortnight * FORTNIGHT;
  const starts = [start, ...(days <= 7 ? [start + 7] : []), start + CYCLE];
  const from = addDays(
    FIRST_EVENT_DAY,
    starts.find((each) => each + days > elapsed)!,
  );
  return { from, until: addDays(from, days - 1) };
}

/** A day in a calendar with the days between runs cut out, so that a streak can cross them. */
export function withoutGaps(slot: Slot, day: Day): Day {
  const { from } = runFrom(slot, day);
  const sinceFirst = daysBetween(FIRST_EVENT_DAY, from) - slot.fortnight * FORTNIGHT;
  const runs = Math.floor(sinceFirst / CYCLE) * (slot.days <= 7 ? 2 : 1) + (sinceFirst % CYCLE) / 7;
  return addDays(FIRST_EVENT_DAY, runs * slot.days + Math.max(0, daysBetween(from, day)));
}
