import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../../src/core/calendar.ts';
import { carriedKind } from '../../../../src/core/carried.ts';
import { dailyStreaks } from '../../../../src/core/record.ts';
import { figuresOf, readFigures, toTyped } from '../../../../src/features/history/rules/carry.ts';
import { summarise } from '../../../../src/games/word/rules/statistics.ts';

const TODAY = '2026-12-25';
const ago = (days) => addDays(TODAY, -days);
const usual = {
  played: '500',
  rate: '98',
  current: '40',
  best: '120',
  lastDay: ago(1),
  distribution: ['', '', ''],
};
const read = (changes, knownWins?) => readFigures({ ...usual, ...changes }, TODAY, knownWins);

describe('typed figures', () => {
  it.each([
    [{}, { played: 500, won: 490, current: 40, best: 120, distribution: [] }],
    [
      { played: ' 1,204 ', rate: '97 %' },
      { played: 1204, won: 1168 },
    ],
    [
      { played: '1.204', rate: '97,5' },
      { played: 1204, won: 1174 },
    ],
    [{ played: '１\u202f２０４' }, { played: 1204 }],
    [{ current: '491', best: '491' }, { won: 491 }],
    [{ played: '3', rate: '66', current: '1', best: '1' }, { won: 2 }],
    [{ played: '3', rate: '0', current: '0', best: '0' }, { won: 0 }],
    [{ distribution: ['', '189', '300'] }, { won: 489, distribution: [0, 189, 300] }],
  ])('reads %j', (changes, figures) => expect(read(changes)).toMatchObject(figures));

  it.each([
    [{ played: '' }, 'played', 'notCount'],
    [{ played: '12.5' }, 'played', 'notCount'],
    [{ played: '10000' }, 'played', 'notCount'],
    [{ played: '0' }, 'played', 'nonePlayed'],
    [{ rate: '101' }, 'rate', 'notRate'],
    [{ rate: '' }, 'rate', 'notRate'],
    [{ current: '-1' }, 'current', 'notCount'],
    [{ current: '121' }, 'current', 'overBest'],
    [{ best: '501' }, 'best', 'overPlayed'],
    [{ rate: '20' }, 'best', 'overWins'],
    [{ current: '300', best: '400' }, 'current', 'twoStreaks'],
    [{ current: '0', best: '0' }, 'best', 'noBest'],
    [{ played: '10', rate: '95', current: '1', best: '1' }, 'rate', 'noSuchRate'],
    [{ distribution: ['1', 'x', ''] }, 1, 'notCount'],
    [{ distribution: ['1', '2', '3'] }, 0, 'wrongSum'],
    [{ lastDay: '' }, 'lastDay', 'notDay'],
    [{ lastDay: '0026-12-24' }, 'lastDay', 'notDay'],
    [{ lastDay: ago(-1) }, 'lastDay', 'dayToCome'],
  ])('refuses %j', (changes, field, reason) =>
    expect(read(changes)).toMatchObject({ field, reason }),
  );

  it('keeps an exact count of wins only while it fits', () => {
    expect([read({}, 488).won, read({}, 300).won]).toEqual([488, 490]);
  });

  it('accepts, and can store, whatever a real run of games comes to', () => {
    const days = fc.array(fc.constantFrom(1, 3, 4, 4, 6, null, undefined), {
      maxLength: 250,
      size: 'max',
    });
    fc.assert(
      fc.property(days, (outcomes) => {
        const results = [...outcomes, 4].flatMap((guesses, n) =>
          guesses === undefined ? [] : { day: ago(n), guesses },
        );
        const figures = figuresOf(results);
        const again = readFigures(toTyped(figures, 6), TODAY);
        expect(again).toMatchObject({ ...figures, distribution: expect.any(Array) });
        expect(v.is(carriedKind.schema, { game: 'word', ...again })).toBe(true);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('works out results as of the last of them, and folds them into fewer tries', () => {
    const figures = figuresOf(
      [3, 6, 5, null, 3].map((guesses, n) => ({ day: ago(9 - n), guesses })),
    );
    expect(figures).toEqual({
      played: 5,
      won: 4,
      current: 1,
      best: 3,
      lastDay: ago(5),
      distribution: [0, 0, 2, 0, 1, 1],
    });
    expect(toTyped(figures, 4).distribution).toEqual(['0', '0', '2', '2']);
    expect(figuresOf([3, null].map((guesses, n) => ({ day: ago(2 - n), guesses }))).current).toBe(
      0,
    );
  });
});

describe('carrying on', () => {
  const carried = {
    game: 'word',
    played: 50,
    won: 45,
    current: 10,
    best: 11,
    distribution: [0, 5, 40],
  };
  const on =
    (status, tags = []) =>
    (back) => ({ mode: 'daily', key: ago(back), status, score: 3, tags });
  const [won, lost, late] = [on('won'), on('lost'), on('won', ['late'])];

  it.each([
    ['today still to play', 1, [], 10, 11],
    ['today already won', 1, [won(0)], 11, 11],
    ['today played in both', 0, [won(0)], 10, 11],
    ['days won in both', 2, [0, 1, 2, 3].map(won), 12, 12],
    ['a loss here on a day won there', 1, [lost(1), won(0)], 11, 11],
    ['a longer run here', 1, Array.from({ length: 15 }, (_, n) => won(n)), 15, 15],
    ['a gap', 2, [], 0, 11],
    ['a win after a gap', 2, [won(0)], 1, 11],
    ['a gap played late', 2, [late(1), won(0)], 1, 11],
    ['a later loss', 3, [won(2), won(1), lost(0)], 0, 12],
  ])('%s', (_, back, rounds, current, best) => {
    expect(dailyStreaks(rounds, TODAY, false, { ...carried, lastDay: ago(back) })).toEqual({
      current,
      best,
    });
  });

  it('leaves a streak made here alone when none is carried', () => {
    const none = { ...carried, current: 0, lastDay: TODAY };
    expect(dailyStreaks([won(1), won(2)], TODAY, false, none)).toEqual({ current: 2, best: 11 });
  });

  it('adds to the totals and the distribution', () => {
    expect(summarise([won(0), lost(1)], 4, carried)).toEqual({
      played: 52,
      won: 46,
      winRate: 88,
      distribution: [0, 5, 41, 0],
    });
  });
});
