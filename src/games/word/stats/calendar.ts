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
    return { state: STATES[status], late: tags.includes('late'), label };
  }

  const first = dailies.reduce((earliest, { key }) => (key < earliest ? key : earliest), last);
  return h(
    'div',
    {},
    monthCalendar({ first, last, describe }),
    calendarKey({ set: copy.won, near: copy.lost, typed: copy.playing }),
  );
}
