import { expect, test } from 'vitest';
import { hasResult, isOnShelf, pointsOnScale } from '../../src/core/catalog-entry.ts';
import { readShareLine } from '../../src/core/share-line.ts';

test('an event appears and retires by its dates, and a permanent game is always there', () => {
  const game = { firstDay: '2027-03-01' };
  const days = ['2027-02-28', '2027-03-01', '2027-03-05', '2027-03-07', '2027-03-08'];
  const shown = (entry) => days.map((day) => Number(isOnShelf(entry, day))).join('');
  expect(shown(game)).toBe('11111');
  expect(shown({ ...game, until: '2027-03-07' })).toBe('01110');
  expect(shown({ ...game, from: '2027-03-05' })).toBe('00111');
  expect(shown({ ...game, from: '2027-03-05', until: '2027-03-05' })).toBe('00100');
});

test('a round has a result once it has ended, or has scored in a game of points', () => {
  const round = { status: 'playing', score: 0 };
  const rounds = [round, { ...round, score: 3 }, { ...round, status: 'lost' }];
  expect(rounds.map((one) => hasResult({ points: () => 0 }, one))).toEqual([false, true, true]);
  expect(rounds.map((one) => hasResult({ tries: 6 }, one))).toEqual([false, false, true]);
});

test('points rise evenly between steps and stay level after the last', () => {
  const steps = [
    [0, 0],
    [0.5, 20],
    [0.8, 25],
  ];
  const points = (score) => pointsOnScale({ score, outOf: 100, tags: [] }, steps);
  expect([0, 25, 50, 80, 300].map(points)).toEqual([0, 10, 20, 25, 25]);
});

const hunt = { title: 'Hunt', sharedTags: ['untimed'] };

test.each([
  ['Mara: Acme Hunt #1,234 41/60', { number: 1234, score: 41, outOf: 60, tags: [] }],
  ['acme HUNT 1\u202f234 🎉 41/60 untimed', { number: 1234, tags: ['untimed'] }],
  ['I love Hunt! Acme Hunt #25 100/60', { number: 25, score: 100 }],
])('%s is a result', (line, result) => {
  expect(readShareLine(hunt, line)).toMatchObject(result);
});

test.each([
  'Manhunt #25 41/60',
  'Hunter #25 41/60',
  'Hunt #25',
  'Hunt 5 12/25/2026',
  'Hunt #25 1/0',
])('%s is not a result', (line) => expect(readShareLine(hunt, line)).toBeNull());
