import { addDays, isDay, type Day } from '../../core/calendar.ts';
import { Refused } from './reasons.ts';

export type DateOrder = 'day-first' | 'month-first';

const YEAR_FIRST = /^(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?:[T ]\d\d?:.*)?$/;
const YEAR_LAST = /^(?:\p{L}+\.?,? )?(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?:,? \d\d?:.*)?$/u;
/** Spreadsheets count days from here; five digits from 4 to 7 are the years 2009 to 2119. */
const SERIAL = /^[4-7]\d{4}(?:[.,]\d+)?$/;
const SERIAL_ZERO = '1899-12-30';

function toDay(year: string, month: string | number, day: string): Day | undefined {
  const text = [year.padStart(4, '20'), String(month).padStart(2, '0'), day.padStart(2, '0')];
  return isDay(text.join('-')) ? text.join('-') : undefined;
}

const monthNames = new Map<string, string[]>();

function monthsIn(languageCode: string): string[] {
  if (!monthNames.has(languageCode)) {
    const format = new Intl.DateTimeFormat(languageCode, { month: 'long', day: 'numeric' });
    const nameOf = (_: unknown, month: number): string =>
      format
        .formatToParts(new Date(2001, month, 15))
        .find(({ type }) => type === 'month')!
        .value.toLowerCase();
    monthNames.set(languageCode, Array.from({ length: 12 }, nameOf));
  }
  return monthNames.get(languageCode)!;
}

function withMonthName(text: string, languageCode: string): Day | undefined {
  const numbers = text.replace(/ \d\d?:.*/, '').match(/\d+/g) ?? [];
  if (numbers.length !== 2 || text.length > 40) return undefined;
  const [day, year] = numbers[0]!.length === 4 ? numbers.reverse() : numbers;
  // The last name wins, as a weekday comes first and Spanish "mar" is both.
  for (const name of (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).reverse()) {
    for (const code of [languageCode, 'en']) {
      const month = monthsIn(code).findIndex((full) => full.startsWith(name)) + 1;
      if (month > 0) return toDay(year!, month, day!);
    }
  }
  return undefined;
}

export function parseDate(text: string, order: DateOrder, languageCode: string): Day | undefined {
  if (SERIAL.test(text)) return addDays(SERIAL_ZERO, parseInt(text));
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? [];
  if (year) return toDay(year, month!, day!);
  const [, first, , second, lastYear] = YEAR_LAST.exec(text) ?? [];
  if (!lastYear) return withMonthName(text, languageCode);
  return order === 'day-first'
    ? toDay(lastYear, second!, first!)
    : toDay(lastYear, first!, second!);
}

export function looksLikeDate(text: string, languageCode: string): boolean {
  if (!/\d/.test(text) || /^(?![4-7]\d{4}$)\d{1,7}$/.test(text)) return false;
  const orders: DateOrder[] = ['day-first', 'month-first'];
  return orders.some((order) => parseDate(text, order, languageCode));
}

/** The order that the dates themselves show. */
export function dateOrderOf(dates: string[]): DateOrder {
  const possible = new Set<DateOrder>();
  let doubtful: string | undefined;
  for (const text of dates) {
    const [, first, separator, second] = YEAR_LAST.exec(text) ?? [];
    if (!first || Number(first) === Number(second)) continue;
    doubtful ??= text;
    if (Number(second) > 12) possible.add('month-first');
    else if (Number(first) > 12 || separator === '.') possible.add('day-first');
  }
  if (!doubtful || possible.size === 1) return [...possible][0] ?? 'day-first';
  throw new Refused({ code: 'which-date-order', date: doubtful });
}
