/** A calendar day, `YYYY-MM-DD`. It has no time zone, so clock changes cannot skew a count. */
export type Day = string;

const DAY_MS = 86_400_000;

const dayIndex = (day: Day): number => Date.parse(day) / DAY_MS;
const fromIndex = (index: number): Day => new Date(index * DAY_MS).toISOString().slice(0, 10);

export function isDay(text: unknown): text is Day {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const index = dayIndex(text);
  return !Number.isNaN(index) && fromIndex(index) === text;
}

/** The day that the device's own calendar shows at `moment`. */
export function localDay(moment: Date): Day {
  return fromIndex(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS);
}

export const addDays = (day: Day, count: number): Day => fromIndex(dayIndex(day) + count);

export const daysBetween = (from: Day, to: Day): number => dayIndex(to) - dayIndex(from);

/** 0 for Monday to 6 for Sunday. */
export const weekday = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

export function nextMidnight(moment: Date): Date {
  return new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + 1);
}

/** A remainder that is never negative, for lists that wrap. */
export const wrap = (index: number, length: number): number => ((index % length) + length) % length;
