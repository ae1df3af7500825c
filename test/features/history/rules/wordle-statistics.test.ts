import { expect, it } from 'vitest';
import {
  PASTE_LIMIT,
  readWordleStatistics as read,
} from '../../../../src/features/history/rules/wordle-statistics.ts';

const totals = {
  gamesPlayed: 30,
  gamesWon: 28,
  guesses: { 1: 0, 2: 1, 3: 7, 4: 12, 5: 6, 6: 2, fail: 2 },
};
const old = { ...totals, currentStreak: 4, maxStreak: 15, winPercentage: 93, averageGuesses: 4 };
const figures = { played: 30, won: 28, current: 4, best: 15, distribution: [0, 1, 7, 12, 6, 2] };
const json = JSON.stringify;

it.each([
  ['as stored', json(old)],
  ['indented, with a byte-order mark', `\ufeff${json(old, null, 2)}\r\n`],
  ['in a console’s quotes', `'${json(old)}'`],
  ['quoted as JSON', json(json(old))],
  ['among all of localStorage', json({ darkTheme: 'true', statistics: json(old) })],
  [
    'in an address',
    `https://a.example/?data=${encodeURIComponent(json({ time: 1, statistics: old }))}`,
  ],
])('reads the original statistics %s', (_, text) => expect(read(text)).toEqual(figures));

it('dates a streak by its last win, and the lack of one not at all', () => {
  const stats = { ...old, lastWonDayOffset: 1000 };
  expect(read(json({ game_data: { stats } }))).toEqual({ ...figures, lastDay: '2024-03-15' });
  expect(read(json({ ...stats, currentStreak: 0 })).lastDay).toBeUndefined();
  expect(
    read(
      json({
        states: [
          { data: { setLegacyStats: { ...stats, gamesPlayed: 29 } } },
          { data: { setLegacyStats: stats } },
        ],
      }),
    ).played,
  ).toBe(30);
});

it('prefers an account’s newer figures to its legacy ones', () => {
  const wordle = {
    legacyStats: { ...old, currentStreak: 1 },
    totalStats: totals,
    calculatedStats: { currentStreak: 4, maxStreak: 15, lastCompletedPrintDate: '2026-12-24' },
  };
  expect(read(json({ player: { stats: { wordle } } }))).toEqual({
    ...figures,
    lastDay: '2026-12-24',
  });
});

it.each([
  ['notJson', json(old).slice(0, -9)],
  ['notJson', 'Wordle 1,000 4/6'],
  ['noStatistics', '[]'],
  ['noStatistics', json({ boardState: [] })],
  ['noStatistics', json({ ...old, gamesWon: -1 })],
  ['tooLong', ' '.repeat(PASTE_LIMIT + 1)],
])('refuses with %s', (fault, text) => expect(read(text)).toEqual({ fault }));
