import type { Outcome } from '../../games/word/rules/statistics.ts';
import { today } from '../../ui/clock.ts';
import { h } from '../../ui/dom.ts';
import { calendarKey, monthCalendar, type CalendarDay } from '../../ui/month-calendar.ts';
import { plural } from '../../ui/format.ts';
import copy from './copy/stats.json';

const STATES = { won: 'set', lost: 'near', playing: 'typed' } as const;

export function playedCalendar(dailies: Outcome[]): HTMLElement {
  const byDay = new Map(dailies.map((outcome) => [outcome.key, outcome]));
  const last = today();

  function describe(day: string): CalendarDay {
    const game = byDay.get(day);
    if (!game) return {};
    const { status, guessCount, sample, late } = game;
    const outcome = status === 'won' ? plural(copy.inGuesses, guessCount) : copy[status];
    const label = [outcome, sample && copy.sample, late && copy.late].filter(Boolean).join(', ');
    return { state: STATES[status], label };
  }

  const first = dailies.reduce((earliest, { key }) => (key < earliest ? key : earliest), last);
  return h(
    'div',
    {},
    monthCalendar({ first, last, describe }),
    calendarKey({ set: copy.won, near: copy.lost, typed: copy.playing }),
  );
}
