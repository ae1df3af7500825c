import { describe, expect, test } from 'vitest';
import { addDays } from '../../../../src/core/calendar.ts';
import { dailyStreaks } from '../../../../src/core/record.ts';
import { showsSamples, withSamples } from '../../../../src/games/word/rules/samples.ts';
import { standings, summarise, winningRuns } from '../../../../src/games/word/rules/statistics.ts';

const TODAY = '2026-12-25';
const YESTERDAY = '2026-12-24';

/** Days that end today: a digit is a win, x a loss, ? begun, L a late win and - unplayed. */
const days = (signs) =>
  [...signs].flatMap((sign, n) =>
    sign === '-'
      ? []
      : {
          key: addDays(TODAY, n + 1 - signs.length),
          status: { x: 'lost', '?': 'playing' }[sign] ?? 'won',
          score: Number(sign) || 6,
          tags: sign === 'L' ? ['late'] : [],
          startedAt: n,
        },
  );

test.each([
  ['333', 3, 3],
  ['3?3', 1, 1],
  ['33-3', 1, 2],
  ['33x', 0, 2],
  ['33-', 2, 2],
  ['33?', 2, 2],
  ['33--', 0, 2],
  ['33?-', 0, 2],
  ['33L3', 1, 2],
  ['', 0, 0],
])('after %s the streak is %i and the best %i', (signs, current, best) => {
  expect(dailyStreaks(days(signs), TODAY)).toEqual({ current, best });
});

test("yesterday's game keeps the streak while it can still be finished", () => {
  expect(dailyStreaks(days('33?-'), YESTERDAY).current).toBe(2);
});

test('only finished games are counted', () => {
  expect(summarise(days('33x?1'), 6)).toEqual({
    played: 4,
    won: 3,
    winRate: 75,
    distribution: [1, 0, 2, 0, 0, 0],
  });
  expect(summarise([], 6).winRate).toBe(0);
});

test('practice runs follow the order of play, whatever the days', () => {
  expect(winningRuns(days('333x3--3?').reverse())).toEqual({ current: 2, best: 3 });
});

test('standings go by wins and then guesses, and ties share a rank', () => {
  const table = standings(['2x', '44', '35', '33'].map((name) => ({ name, games: days(name) })));
  expect(table.map(({ name, rank }) => `${rank}:${name}`)).toEqual([
    '1:33',
    '2:44',
    '2:35',
    '4:2x',
  ]);
});

describe('sample games', () => {
  test('four weeks to yesterday: 26 played, 24 won, streak 6, best 9', () => {
    const samples = withSamples([], YESTERDAY, 6);
    expect(summarise(samples, 6)).toMatchObject({ played: 26, won: 24 });
    expect(dailyStreaks(samples, TODAY)).toEqual({ current: 6, best: 9 });
    expect([samples[0].key, samples.at(-1).key]).toEqual([addDays(TODAY, -28), YESTERDAY]);
  });

  test('a real game takes the place of the sample of its date', () => {
    const [real] = days('x-');
    expect(withSamples([real], YESTERDAY, 6).filter(({ key }) => key === YESTERDAY)).toEqual([
      real,
    ]);
  });

  test.each([
    ['untilPlayed', '?', true],
    ['untilPlayed', '3', false],
    ['untilPlayed', 'x', false],
    ['shown', '333', true],
    ['removed', '', false],
  ])('set to %s, after %j they show: %s', (choice, signs, shown) => {
    expect(showsSamples(choice, days(signs))).toBe(shown);
  });
});

test('100% is kept for no loss at all, and 0% for no win', () => {
  expect(summarise(days(`${'3'.repeat(357)}x`), 6).winRate).toBe(99);
  expect(summarise(days(`${'x'.repeat(357)}3`), 6).winRate).toBe(1);
});
