import { addDays, weekday, type Day } from '../core/calendar.ts';
import { iconButton } from './button.ts';
import copy from './copy/calendar.json';
import { h, setChildren } from './dom.ts';
import { formatDay } from './format.ts';
import { BACK, FORWARD } from './icons.ts';
import './month-calendar.css';

export interface CalendarDay {
  /** Drawn as a tile of that state. */
  state?: 'set' | 'near' | 'out' | 'typed';
  /** Played after its day: the tile has a notched edge. */
  late?: boolean;
  /** What happened, for screen readers. */
  label?: string;
  href?: string;
}

export interface CalendarOptions {
  first: Day;
  last: Day;
  /** A day of the month to show first; `last` unless given. */
  open?: Day;
  describe(day: Day): CalendarDay;
  onTurn?(month: Day): void;
}

const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;

/** One month at a time, so its cost does not grow with the years played. */
export function monthCalendar(options: CalendarOptions): HTMLElement {
  const { first, last, describe } = options;
  let month = monthOf(options.open ?? last);
  const title = h('h3', { 'aria-live': 'polite' });
  const table = h('table', { class: 'calendar' });
  const turner = (label: string, path: string, days: number): HTMLElement => {
    const onclick = (): void => {
      const wanted = monthOf(addDays(month, days));
      if (wanted < monthOf(first) || wanted > last) return;
      month = wanted;
      draw();
      options.onTurn?.(month);
    };
    return iconButton(label, path, onclick);
  };
  const earlier = turner(copy.earlier, BACK, -1);
  const later = turner(copy.later, FORWARD, 31);

  function cell(day: Day): HTMLElement {
    if (monthOf(day) !== month) return h('td');
    const inRange = first <= day && day <= last;
    const { state, late, label, href } = inRange ? describe(day) : {};
    const props = {
      class: inRange ? 'day stone' : 'day beyond',
      href,
      'data-state': state,
      'data-late': late,
      'aria-current': day === last && 'date',
    };
    const spoken = label && h('span', { class: 'sr-only' }, `, ${label}`);
    return h('td', {}, h(href ? 'a' : 'span', props, Number(day.slice(8)), spoken));
  }

  function draw(): void {
    const week = (monday: Day): Day[] => Array.from({ length: 7 }, (_, n) => addDays(monday, n));
    const weeks: Day[][] = [];
    const start = addDays(month, -weekday(month));
    for (let day = start; monthOf(day) <= month; day = addDays(day, 7)) weeks.push(week(day));
    const heading = (day: Day): HTMLElement =>
      h(
        'th',
        { scope: 'col', abbr: formatDay(day, { weekday: 'long' }) },
        formatDay(day, { weekday: 'narrow' }),
      );
    title.textContent = table.ariaLabel = formatDay(month, { month: 'long', year: 'numeric' });
    earlier.ariaDisabled = String(month <= first);
    later.ariaDisabled = String(month === monthOf(last));
    setChildren(
      table,
      h('thead', {}, h('tr', {}, week(start).map(heading))),
      h(
        'tbody',
        {},
        weeks.map((days) => h('tr', {}, days.map(cell))),
      ),
    );
  }

  draw();
  return h('div', { class: 'month' }, h('div', { class: 'spread' }, earlier, title, later), table);
}

/** Says what each kind of tile in a calendar means. */
export function calendarKey(
  meanings: Partial<Record<NonNullable<CalendarDay['state']>, string>>,
): HTMLElement {
  const item = ([state, meaning]: [string, string]): HTMLElement =>
    h('span', {}, h('i', { class: 'stone', 'data-state': state }), meaning);
  return h(
    'p',
    { class: 'calendar-key soft', 'aria-hidden': 'true' },
    Object.entries(meanings).map(item),
    h('span', {}, h('i', { class: 'stone', 'data-state': 'set', 'data-late': true }), copy.late),
  );
}
