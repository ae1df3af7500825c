import { addDays, type Day } from '../../core/calendar.ts';

export const HOUR = 3_600_000;
const QUARTER = HOUR / 4;

export const utcDay = (moment: number): Day => new Date(moment).toISOString().slice(0, 10);

/** The earliest and the latest day that it is anywhere. */
export const daysOnEarth = (moment: number): [Day, Day] => [
  utcDay(moment - 12 * HOUR),
  utcDay(moment + 14 * HOUR),
];

/** The first day of the earliest week that anyone can still ask for. */
export const oldestCounted = (moment: number): Day => addDays(daysOnEarth(moment)[0], -6);

export interface ZoneDay {
  day: Day;
  endsAt: number;
}

/** Gives the day in a time zone. Every zone's midnight falls on a quarter of an hour. */
export function zoneClock(timeZone: string): (moment: number) => ZoneDay {
  // Swedish writes a date as YYYY-MM-DD.
  const { format } = new Intl.DateTimeFormat('sv', { timeZone });
  let known = { day: '', from: 0, endsAt: 0 };
  return (moment) => {
    if (known.from <= moment && moment < known.endsAt) return known;
    const [day, from] = [format(moment), moment - (moment % QUARTER)];
    let endsAt = from;
    while (format(endsAt) <= day) endsAt += QUARTER;
    return (known = { day, from, endsAt });
  };
}
