import { describe, expect, it } from 'vitest';
import { awards, BADGES, type Badge } from '../../../../src/features/circle/rules/badges.ts';
import { bulletin } from '../../../../src/features/circle/rules/bulletin.ts';
import type { Result, Settings } from '../../../../src/features/circle/rules/circle.ts';
import { openLedger } from '../../../../src/features/circle/rules/ledger.ts';
import {
  latestSeason,
  leaders,
  seasonTable,
  streakTable,
} from '../../../../src/features/circle/rules/season.ts';
import {
  ADA,
  BO,
  circleOf,
  CLEO,
  daily,
  DARA,
  day,
  games,
  ledgerOf,
  result,
} from '../fixtures/circles.ts';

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
    const given = awards(ledgerOf(results, { ...settings, closedUntil: day(30) })).filter(
      (award) => award.badge === badge && [ADA, BO].includes(award.player),
    );
    expect(given).toEqual([{ player: ADA, badge, day: day(on) }]);
  });

  it('crown nobody until the last day is over', () => {
    expect(awards(ledgerOf([result(ADA, 30, 3), result(BO, 30, 4)], {}, day(30)))).toEqual([]);
  });
});

describe('a season whose last days are not in', () => {
  const results = [...daily(ADA, 21, 3), ...daily(BO, 21, 4)];
  const champions = (ledger) => awards(ledger).filter(({ badge }) => badge === 'champion');

  it('has no winner, whatever this device has played since', () => {
    const own = { name: ADA, results: [result('', 30, 3), result('', 33, 3)] };
    const ledger = openLedger(circleOf(results), games, own, day(34));
    expect(champions(ledger)).toEqual([]);
    expect(bulletin(ledger)).toMatchObject({ season: { number: 1 }, finished: false });
    expect(bulletin(ledger, day(33)).crowned).toBeNull();
  });

  it.each([
    ['they are', ledgerOf([...results, result(BO, 30, 4)], {}, day(34))],
    ['it is closed by hand', ledgerOf(results, { closedUntil: day(30) }, day(34))],
  ])('has one once %s', (_, ledger) => {
    expect(champions(ledger)).toMatchObject([{ player: ADA }]);
    expect(bulletin(ledger).finished).toBe(true);
  });
});

it("names the table's leader in the bulletin on every device", () => {
  const results = [result(ADA, 1, 4), result(BO, 1, 3)];
  const [imported, own] = [
    circleOf([...results, result(ADA, 2, 3)]),
    { name: ADA, results: [result('', 2, 3)] },
  ];
  for (const ledger of [
    openLedger({ ...imported, me: ADA }, games),
    openLedger({ ...imported, me: BO }, games),
    openLedger(circleOf(results), games, own),
  ]) {
    expect(
      [bulletin(ledger).table, seasonTable(ledger, latestSeason(ledger))].map(leaders),
    ).toEqual([[ADA], [ADA]]);
  }
});

it("leaves others' streaks alone when one result is for tomorrow", () => {
  const ledger = ledgerOf([...daily(ADA, 5, 3), result(BO, 7, 3)], {}, day(6));
  expect(streakTable(ledger)[0]).toMatchObject({ player: ADA, current: 5 });
  expect(bulletin(ledger).streak).toEqual({ players: [ADA], days: 5 });
});

describe('the bulletin', () => {
  const results = [
    ...daily(ADA, 7, 3),
    ...daily(BO, 14, 4),
    result(ADA, 12, 1),
    result(CLEO, 14, 6),
  ];

  it('tells of its seven days', () => {
    expect(bulletin(ledgerOf(results), day(14))).toMatchObject({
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
    const { crowned } = bulletin(ledgerOf(results, { seasonDays: 10, countingDays: 7 }), day(14));
    expect(crowned).toMatchObject({ season: { number: 1 }, players: [ADA] });
  });
});
