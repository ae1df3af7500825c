import { describe, expect, it } from 'vitest';
import { awards, BADGES, type Badge } from '../../../../src/features/circle/rules/badges.ts';
import { bulletin } from '../../../../src/features/circle/rules/bulletin.ts';
import type { Result, Settings } from '../../../../src/features/circle/rules/circle.ts';
import { ADA, BO, CLEO, daily, DARA, day, ledgerOf, result } from '../fixtures/circles.ts';

const hard = (round: Result): Result => ({ ...round, tags: ['hard'] });

/** In each case Sample Ada earns the badge on the given day, and Sample Bo falls just short. */
const CASES: Record<Badge, [on: number, results: Result[], settings?: Partial<Settings>]> = {
  champion: [30, [result(ADA, 1, 3), result(BO, 1, 4)]],
  podium: [30, [result(CLEO, 1, 2), result(DARA, 1, 3), result(ADA, 1, 4), result(BO, 1, 5)]],
  comeback: [30, [result(BO, 15, 3), result(ADA, 16, 3)]],
  cleanSweep: [
    1,
    [
      result(ADA, 1, 3),
      result(ADA, 1, null, 'wordle'),
      result(BO, 1, 3),
      result(BO, 1, 9, 'festival'),
      result(BO, 1, 0, 'strands'),
    ],
    { off: ['strands'] },
  ],
  fullBar: [1, [result(ADA, 1, 3), result(BO, 1, 4)], { bar: 19 }],
  hatTrick: [3, [...daily(ADA, 3, 3), ...daily(BO, 2, 3), result(BO, 3, 4), result(BO, 4, 1)]],
  bounceBack: [
    2,
    [result(ADA, 1, 6), result(BO, 1, 5), result(CLEO, 1, 4), result(ADA, 2, 2), result(BO, 2, 2)],
  ],
  holeInOne: [1, [result(ADA, 1, 1), result(BO, 1, 1, 'strands')]],
  closeShave: [1, [result(ADA, 1, 6, 'wordle'), result(BO, 1, null)]],
  lastStanding: [
    1,
    [
      result(ADA, 1, 6),
      result(BO, 1, null),
      result(CLEO, 1, null),
      result(BO, 2, 3),
      result(CLEO, 2, null),
    ],
  ],
  hardWay: [10, [...daily(ADA, 10, 4), ...daily(BO, 9, 4), result(BO, 10, null)].map(hard)],
  fullWeek: [7, [...daily(ADA, 9, 4), ...daily(BO, 6, 4), result(BO, 8, 4)]],
  fullMonth: [30, [...daily(ADA, 30, 4), ...daily(BO, 29, 4)]],
  century: [50, [...daily(ADA, 50, 4), ...daily(ADA, 50, 4, 'wordle'), ...daily(BO, 99, 4)]],
};

describe('badges', () => {
  it('are fourteen', () => expect(new Set(BADGES).size).toBe(14));

  it.each(BADGES)('%s', (badge) => {
    const [on, results, settings] = CASES[badge];
    const given = awards(ledgerOf(results, settings), day(200)).filter(
      (award) => award.badge === badge && [ADA, BO].includes(award.player),
    );
    expect(given).toEqual([{ player: ADA, badge, day: day(on) }]);
  });

  it('crown nobody until the last day is over', () => {
    expect(awards(ledgerOf(CASES.champion[1]), day(30))).toEqual([]);
  });
});

describe('the bulletin', () => {
  const results = [
    ...daily(ADA, 7, 3),
    ...daily(BO, 14, 4),
    result(ADA, 12, 1),
    result(CLEO, 14, 6),
  ];

  it('tells of its seven days', () => {
    expect(bulletin(ledgerOf(results), day(14), day(14))).toMatchObject({
      first: day(8),
      week: [
        { player: BO, total: 105 },
        { player: ADA, total: 25 },
        { player: CLEO, total: 7 },
      ],
      table: [
        { player: BO, total: 210, moved: 1 },
        { player: ADA, total: 158, moved: -1 },
        { player: CLEO, moved: null },
      ],
      seasonDay: 14,
      crowned: null,
      bestRound: { player: ADA, day: day(12) },
      streak: { players: [BO], days: 14 },
      closest: { ahead: BO, behind: ADA, gap: 52 },
      badges: [
        { player: ADA, badge: 'holeInOne' },
        { player: CLEO, badge: 'closeShave' },
      ],
    });
  });

  it('names the champion of a season that ended in them', () => {
    const { crowned } = bulletin(
      ledgerOf(results, { seasonDays: 10, countingDays: 7 }),
      day(14),
      day(14),
    );
    expect(crowned).toMatchObject({ season: { number: 1 }, players: [ADA] });
  });
});
