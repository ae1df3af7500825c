import { expect, test } from 'vitest';
import { openDay } from '../../src/core/day-window.ts';

const begun = { status: 'playing', turns: [{}], tags: [] };

test.each([
  ['02:59', 'under way', begun, '2026-12-31'],
  ['03:00', 'under way', begun, '2027-01-01'],
  ['00:00', 'untouched', undefined, '2027-01-01'],
  ['00:01', 'won', { ...begun, status: 'won' }, '2027-01-01'],
  ['00:01', 'begun late', { ...begun, tags: ['late'] }, '2027-01-01'],
])("at %s, with yesterday's game %s", (time, _, round, open) => {
  const roundOf = (day) => (day === '2026-12-31' ? round : undefined);
  expect(openDay(new Date(`2027-01-01T${time}`), roundOf)).toBe(open);
});
