import { expect, test } from 'vitest';
import { dailyRow, freshRow } from '../../src/core/bank.ts';

test('the daily list starts over, in both directions', () => {
  const bank = { daily: ['a', 'b', 'c'], practice: [] };
  expect([0, 1, 3, 4].map((number) => dailyRow(bank, number))).toEqual(['c', 'a', 'c', 'a']);
});

test('practice deals every row before any comes back, and then the longest unseen', () => {
  const rows = [...'abcdef'];
  const recent = [];
  for (let n = 0; n < 12; n++) recent.unshift(freshRow(rows, String, recent, `seed ${n}`));
  expect(recent.slice(6).sort()).toEqual(rows);
  expect(recent.slice(0, 6)).toEqual(recent.slice(6));
});
