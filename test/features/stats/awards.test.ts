import { expect, it } from 'vitest';
import { nextMilestone } from '../../../src/features/stats/rules/milestones.ts';
import { matchRecord } from '../../../src/games/spellbound/rules/matches.ts';
import { boardsByRank } from '../../../src/games/spellbound/rules/rank-record.ts';
import { wordBadges } from '../../../src/games/word/stats/badges.ts';

it.each([
  [0, 0, 3, true],
  [7, 7, 14, true],
  [2, 30, 3, false],
  [400, 400, 500, true],
  [1000, 1000, 1500, true],
])('a streak of %i with a best of %i aims at %i', (current, best, days, isNew) => {
  expect(nextMilestone({ current, best })).toEqual({ days, isNew });
});

it('gives badges for guesses in daily wins alone', () => {
  const round = (mode, status, score) => ({ mode, status, score, outOf: 6, tags: [] });
  const earned = (...rounds) =>
    wordBadges(rounds)
      .filter(({ have, needs }) => have >= needs)
      .map(({ name }) => name);
  expect(earned(round('daily', 'lost', 6), round('practice', 'won', 1))).toEqual([]);
  expect(earned(round('custom', 'won', 1))).toEqual(['Challenge met']);
  expect(earned(round('daily', 'won', 6), round('daily', 'won', 2))).toEqual([
    'First win',
    'Quick work',
    'Close shave',
  ]);
});

it('counts boards by rank, and matches by outcome', () => {
  expect(boardsByRank([0, 1, 24, 25, 25, 100].map((score) => ({ score, outOf: 100 })))).toEqual([
    1, 0, 1, 2, 0, 0, 0, 1,
  ]);
  expect(matchRecord([9, 5, 6, 0].map((score) => ({ score, against: 5 })))).toEqual({
    won: 2,
    drawn: 1,
    lost: 1,
  });
});
