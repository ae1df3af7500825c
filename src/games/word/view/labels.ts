import { brand, longDates } from 'virtual:brand';
import { today as copy } from 'virtual:early-copy';
import { daysBetween, type Day } from '../../../core/calendar.ts';
import { fill } from '../../../ui/text.ts';

/** Such as `No. 359`. A clock set before the first puzzle has no number to show. */
export function numberLabel(day: Day): string {
  const n = daysBetween(brand.startDate, day) + 1;
  return n > 0 ? fill(copy.number, { n }) : copy.preview;
}

export function dateLabel(date: Day): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const usual = longDates[month - 1]!;
  const isDayFirst = brand.language.code === 'en' && /^en-(?!US|CA|PH)/.test(navigator.language);
  return fill(isDayFirst ? usual.replace(/(\w+) (\{day\}),/, '$2 $1') : usual, { day, year });
}

export const dayLabel = (day: Day): string => `${numberLabel(day)} · ${dateLabel(day)}`;
