import { expect, it } from 'vitest';
import {
  dayNumbered,
  daysOf,
  nextOpenDay,
  progressOf,
} from '../../../../src/games/word/archive/rules/days.ts';

const span = { first: '2026-01-01', last: '2026-12-25' };

it('opens each day that has come, by its number', () => {
  expect(daysOf(span)).toHaveLength(359);
  daysOf(span).forEach((day, n) => expect(dayNumbered(`${n + 1}`, span)).toEqual({ day }));
});

it('opens no other', () => {
  for (const text of ['360', '0360', '360/', '9'.repeat(400)]) {
    expect(dayNumbered(text, span), text).toEqual({ fault: 'coming' });
  }
  for (const text of ['', '0', '-1', '1.5', '4e2', '0x190', '%33%36%30', '2026-12-26', '1/360']) {
    expect(dayNumbered(text, span), text).toEqual({ fault: 'unknown' });
  }
});

it('is empty before the first puzzle', () => {
  const early = { first: '2027-01-01', last: '2026-12-25' };
  expect([daysOf(early), dayNumbered('1', early)]).toEqual([[], { fault: 'coming' }]);
});

it('counts a day as begun once it has a guess', () => {
  const rounds = [undefined, { status: 'playing', turns: [] }, { status: 'playing', turns: [{}] }];
  expect(rounds.map(progressOf)).toEqual(['unplayed', 'unplayed', 'playing']);
});

it('leads forward, and back once nothing lies ahead', () => {
  const open = ['2026-03-01', '2026-03-05', '2026-03-09'];
  expect(open.map((day) => nextOpenDay(day, open))).toEqual([open[1], open[2], open[1]]);
  expect(nextOpenDay(open[0], open.slice(0, 1))).toBeUndefined();
});
