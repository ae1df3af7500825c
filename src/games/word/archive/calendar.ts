import { isDay, type Day } from '../../../core/calendar.ts';
import { onNewDay } from '../../../ui/clock.ts';
import { choice, figures } from '../../../ui/controls.ts';
import { deadEnd } from '../../../ui/dead-end.ts';
import { h, setAttribute, setChildren, type Child } from '../../../ui/dom.ts';
import { formatDay, formatNumber, plural } from '../../../ui/format.ts';
import { calendarKey, monthCalendar, type CalendarDay } from '../../../ui/month-calendar.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { fill } from '../../../ui/text.ts';
import { wordRounds } from '../saved.ts';
import { numberLabel } from '../view/labels.ts';
import './archive.css';
import copy from './copy/archive.json';
import { dayRoute, readPlayed, STONES, type Played } from './played.ts';
import { monthOf, yearMosaic } from './year.ts';

function describe(day: Day, played: Played): CalendarDay {
  const progress = played.progress(day);
  const { score = 0, tags = [] } = played.round(day) ?? {};
  const outcome = progress === 'won' ? plural(copy.wonIn, score) : copy[progress];
  const late = tags.includes('late');
  return {
    state: STONES[progress],
    late,
    label: [numberLabel(day), outcome, ...(late ? [copy.late] : [])].join(', '),
    href: dayRoute(day),
  };
}

function totals({ days, open, progress }: Played): Child {
  const count = (wanted: string): string =>
    formatNumber(days.filter((day) => progress(day) === wanted).length);
  const latest = open.at(-1);
  const any = (): string =>
    (location.hash = dayRoute(open[Math.floor(Math.random() * open.length)]!));
  return [
    figures([
      { label: copy.won, value: count('won') },
      { label: copy.lost, value: count('lost') },
      { label: copy.left, value: formatNumber(open.length) },
    ]),
    latest
      ? h(
          'div',
          { class: 'buttons' },
          h(
            'a',
            { class: 'button primary', href: dayRoute(latest) },
            fill(copy.play, { number: numberLabel(latest) }),
          ),
          h('button', { class: 'button', onclick: any }, copy.any),
        )
      : h('p', { class: 'soft' }, days.length > 1 ? copy.allPlayed : copy.firstDay),
  ];
}

export default async function archiveScreen(context: ScreenContext): Promise<void> {
  const { root, signal, path, setHeading, reopen } = context;
  const month = `${path[0]}-01`;
  setHeading(copy.title, copy.detail);
  let played = await readPlayed();
  if (played.days.length === 0) {
    onNewDay(reopen, signal);
    return root.append(deadEnd(fill(copy.notBegun, { date: formatDay(played.first) })));
  }

  const totalsCard = h('div', { class: 'card archive-totals' });
  const calendar = h('div', { tabindex: -1 });
  const mosaic = h('div');
  const yearCard = h('section', { class: 'card' });
  const withinSpan = (day: Day): Day =>
    day < played.first ? played.first : day > played.last ? played.last : day;
  let shown = isDay(month) ? withinSpan(month) : played.last;

  function drawCalendar(): void {
    const { first, last } = played;
    const describeDay = (day: Day): CalendarDay => describe(day, played);
    setChildren(
      calendar,
      monthCalendar({ first, last, open: shown, describe: describeDay, onTurn }),
    );
  }

  function markMonth(): void {
    for (const button of mosaic.querySelectorAll('button')) {
      setAttribute(button, 'aria-current', button.dataset.month === monthOf(shown) && 'true');
    }
  }

  function drawMosaic(year: string): void {
    setChildren(mosaic, yearMosaic(year, played, pick));
    markMonth();
  }

  function drawYears(): void {
    const years = [...new Set(played.days.map((day) => day.slice(0, 4)))];
    const year = shown.slice(0, 4);
    const options = Object.fromEntries(years.map((each) => [each, each]));
    setChildren(
      yearCard,
      h('h2', {}, copy.mosaic),
      years.length > 1 && choice(copy.year, options, year, drawMosaic),
      mosaic,
    );
    drawMosaic(year);
  }

  function onTurn(day: Day): void {
    shown = day;
    // So that Back from a day returns to its month.
    history.replaceState(null, '', `#/archive/${monthOf(day)}`);
    if (mosaic.querySelector(`[data-month="${monthOf(day)}"]`)) markMonth();
    else drawYears();
  }

  function pick(day: Day): void {
    onTurn(day);
    drawCalendar();
    calendar.focus({ preventScroll: true });
    calendar.scrollIntoView({ block: 'nearest' });
  }

  function draw(): void {
    shown = withinSpan(shown);
    setChildren(totalsCard, totals(played));
    drawCalendar();
    drawYears();
  }

  async function refresh(): Promise<void> {
    played = await readPlayed();
    draw();
  }

  draw();
  root.append(
    h(
      'div',
      { class: 'page archive' },
      totalsCard,
      h(
        'section',
        { class: 'card archive-month' },
        h('h2', { class: 'sr-only' }, copy.calendar),
        calendar,
        calendarKey({ set: copy.won, near: copy.lost, typed: copy.playing }),
      ),
      yearCard,
    ),
  );
  wordRounds.watch(refresh, signal);
  onNewDay(refresh, signal);
}
