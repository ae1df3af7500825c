import { weekday, type Day } from '../../../core/calendar.ts';
import { h, withVars } from '../../../ui/dom.ts';
import { formatDay } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from './copy/archive.json';
import type { Played } from './played.ts';
import { isFinished } from './rules/days.ts';

export const monthOf = (day: Day): string => day.slice(0, 7);

function monthButton(days: Day[], played: Played, pick: (day: Day) => void): HTMLElement {
  const start = days[0]!;
  const label = fill(copy.monthFinished, {
    month: formatDay(start, { month: 'long', year: 'numeric' }),
    n: days.map(played.progress).filter(isFinished).length,
    of: days.length,
  });
  const stones = days.map((day) => h('i', { class: played.progress(day) }));
  return h(
    'button',
    { 'data-month': monthOf(start), 'aria-label': label, onclick: () => pick(start) },
    h('b', {}, formatDay(start, { month: 'long' })),
    withVars(h('span', {}, stones), { first: weekday(start) + 1 }),
  );
}

/** A year as a mosaic of one small stone a day. Each month is a button that turns to it. */
export function yearMosaic(year: string, played: Played, pick: (day: Day) => void): HTMLElement {
  const days = played.days.filter((day) => day.startsWith(year));
  const months = [...new Set(days.map(monthOf))].map((month) =>
    days.filter((day) => day.startsWith(month)),
  );
  return h(
    'div',
    { class: 'year-mosaic' },
    months.map((month) => monthButton(month, played, pick)),
  );
}
