import { today } from '../../../ui/clock.ts';
import { h } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { calendarKey, monthCalendar, type CalendarDay } from '../../../ui/month-calendar.ts';
import type { Outcome } from '../rules/statistics.ts';
import copy from './copy/stats.json';

const STATES = { won: 'set', lost: 'near', playing: 'typed' } as const;

export function playedCalendar(dailies: Outcome[]): HTMLElement {
  const byDay = new Map(dailies.map((outcome) => [outcome.key, outcome]));
  const last = today();

  function describe(day: string): CalendarDay {
    const game = byDay.get(day);
    if (!game) return {};
    const { status, score, sample, tags } = game;
    const outcome = status === 'won' ? plural(copy.inGuesses, score) : copy[status];
    const label = [outcome, sample && copy.sample, tags.includes('late') && copy.late]
      .filter(Boolean)
      .join(', ');
    return { state: STATES[status], label };
  }

  const first = dailies.reduce((earliest, { key }) => (key < earliest ? key : earliest), last);
  const lateDays = dailies.filter(({ tags }) => tags.includes('late')).map(({ key }) => key);
  const calendar = monthCalendar({ first, last, describe, onTurn: markLate });
  const key = calendarKey({ set: copy.won, near: copy.lost, typed: copy.playing });

  function markLate(shown: string): void {
    const stones = calendar.querySelectorAll('.day');
    for (const day of lateDays.filter((late) => late.startsWith(shown.slice(0, 8))))
      stones[Number(day.slice(8)) - 1]!.classList.add('late');
  }

  markLate(last);
  if (lateDays.length > 0)
    key.append(h('span', {}, h('i', { class: 'stone late', 'data-state': 'set' }), copy.lateKey));
  return h('div', {}, calendar, key);
}
