import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addResults,
  changeSettings,
  setResult,
  showAs,
  undoImport,
} from '../../../../src/features/circle/rules/changes.ts';
import type { ChatResult } from '../../../../src/features/circle/rules/chat/read.ts';
import {
  isCircle,
  type Circle,
  type Result,
} from '../../../../src/features/circle/rules/circle.ts';
import {
  againstLastSeason,
  closestRace,
} from '../../../../src/features/circle/rules/comparisons.ts';
import { pairKey, slotKey } from '../../../../src/features/circle/rules/keys.ts';
import { openLedger } from '../../../../src/features/circle/rules/ledger.ts';
import { byMeanGuesses } from '../../../../src/features/circle/rules/mean-guesses.ts';
import { mergeCircles } from '../../../../src/features/circle/rules/merge.ts';
import { preview, toDraft } from '../../../../src/features/circle/rules/preview.ts';
import { possibleDoubles } from '../../../../src/features/circle/rules/same-person.ts';
import {
  playedSeasons,
  runningTotals,
  seasonNumbered,
  seasonTable,
  streakTable,
} from '../../../../src/features/circle/rules/season.ts';
import stored from '../fixtures/circle-v1.json';
import {
  ADA,
  BO,
  circleOf,
  CLEO,
  daily,
  day,
  games,
  ledgerOf,
  result,
} from '../fixtures/circles.ts';

function totals(circle: Circle, season = 1) {
  const ledger = openLedger(circle, games);
  return seasonTable(ledger, seasonNumbered(ledger, season)).map(({ rank, player, total }) => [
    rank,
    player,
    total,
  ]);
}

describe('counting', () => {
  it('gives the word game its scale', () => {
    expect([1, 2, 3, 4, 5, 6, null].map((value) => games[0]!.points({ value }))).toEqual([
      25, 22, 19, 15, 11, 7, 2,
    ]);
  });

  it('holds a day at the bar and counts the best 22 days of 30', () => {
    const big = ['wordle', 'connections'].map((game) =>
      result(ADA, 30, game === 'wordle' ? 2 : 4, game),
    );
    const circle = circleOf([...daily(ADA, 31, 4), ...big, result(ADA, 0, 1)]);
    expect(totals(circle)).toEqual([[1, ADA, 55 + 21 * 15]]);
    expect(totals(circle, 2)).toEqual([[1, ADA, 15]]);
  });

  it("follows a circle's own numbers and games, and lets ties share a rank", () => {
    const results = [
      ...daily(ADA, 5, 1),
      ...daily(BO, 3, 2),
      result(CLEO, 1, 6),
      result(CLEO, 1, 1, 'wordle'),
    ];
    const circle = circleOf(results, { bar: 20, seasonDays: 4, countingDays: 2, off: ['wordle'] });
    expect(totals(circle)).toEqual([
      [1, ADA, 40],
      [1, BO, 40],
      [3, CLEO, 7],
    ]);
  });

  it('starts with the first days of play, not with a stray result', () => {
    expect(
      ledgerOf([result(BO, -400, 3), result(ADA, 5, 3), result(ADA, 9, 3)], { start: null }).start,
    ).toBe(day(5));
  });

  it('still reads a stored circle of version 1, and refuses a damaged one', () => {
    expect(isCircle(stored) && totals(stored)).toEqual([
      [1, ADA, 19],
      [2, BO, 17],
    ]);
    const damage = [
      { version: 2 },
      { entries: [{}] },
      { edits: null },
      { settings: { ...stored.settings, seasonDays: 1e9 } },
    ];
    expect(damage.filter((part) => isCircle({ ...stored, ...part }))).toEqual([]);
  });

  it("enters this device's rounds under the player marked as me", () => {
    const own = { name: 'You', results: [result('', 1, 3), result('', 2, 2), result('', 0, 1)] };
    const circle = circleOf([result(ADA, 1, 3)]);
    expect(openLedger(circle, games, own).me).toBe('You');
    expect(openLedger({ ...circle, me: ADA }, games, own).rounds).toMatchObject([
      { player: ADA, points: 19, rivals: [] },
      { player: ADA, points: 22 },
    ]);
  });
});

describe('properties', () => {
  const anyResult = fc
    .record({
      player: fc.constantFrom(ADA, BO, CLEO),
      on: fc.integer({ min: 1, max: 12 }),
      game: fc.constantFrom(...games),
      share: fc.option(fc.nat(8)),
      hard: fc.boolean(),
    })
    .map(({ player, on, game, share, hard }): Result => ({
      ...result(player, on, share === null ? null : game.range[0] + share, game.id),
      tags: hard ? ['hard'] : [],
    }));
  const anyResults = fc.array(anyResult, { maxLength: 120, size: 'max' });
  const agreeing = fc.uniqueArray(anyResult, {
    selector: slotKey,
    minLength: 1,
    maxLength: 120,
    size: 'max',
  });
  const anySettings = fc.record({
    bar: fc.integer({ min: 1, max: 80 }),
    countingDays: fc.integer({ min: 1, max: 12 }),
  });
  const check = (property: fc.IProperty<never>) => fc.assert(property, { seed: 6, numRuns: 100 });

  it('the order of imports never matters', () => {
    const imports = agreeing.chain((all) =>
      fc.array(fc.shuffledSubarray(all), { minLength: 2, maxLength: 4 }),
    );
    const rounds = (lists: Result[][]) => {
      const { rounds, start } = openLedger(
        lists.reduce((circle, list) => addResults(circle, list, 5), circleOf([], { start: null })),
        games,
      );
      return { rounds, start };
    };
    check(
      fc.property(
        imports,
        (lists) => void expect(rounds(lists.toReversed())).toEqual(rounds(lists)),
      ),
    );
  });

  it('importing twice changes nothing, and an import can be undone', () => {
    check(
      fc.property(anyResults, anyResults, (first, second) => {
        const once = addResults(circleOf(first), second, 5);
        expect(addResults(once, second, 9)).toEqual(once);
        expect(preview(once, second, day(20)).known).toEqual(second);
        expect(totals(undoImport(once, 5))).toEqual(totals(circleOf(first)));
      }),
    );
  });

  it('no round passes 25 and no day passes the bar', () => {
    check(
      fc.property(anyResults, anySettings, (results, settings) => {
        const { rounds, days } = ledgerOf(results, settings);
        return (
          rounds.every(({ points }) => points >= 0 && points <= 25) &&
          [...days.values()].flat().every(({ points }) => points <= settings.bar)
        );
      }),
    );
  });

  it('a further round never lowers a total', () => {
    check(
      fc.property(anyResults, anyResult, anySettings, (results, further, settings) => {
        const after = new Map(
          totals(circleOf([...results, further], settings)).map(([, player, total]) => [
            player,
            total,
          ]),
        );
        return totals(circleOf(results, settings)).every(
          ([, player, total]) => after.get(player)! >= total!,
        );
      }),
    );
  });

  it('merging loses nothing and can be repeated', () => {
    check(
      fc.property(agreeing, anyResult, (all, fix) => {
        const mine = showAs(circleOf(all.slice(0, 60)), [BO], ADA, 3);
        const theirs = changeSettings(
          setResult(circleOf(all.slice(30)), fix, null, 4),
          { bar: 30 },
          5,
        );
        const merged = mergeCircles(mine, theirs);
        expect(mergeCircles(merged, theirs)).toEqual(merged);
        expect(mergeCircles(merged, mine)).toEqual(merged);
        expect(merged.entries.map(slotKey).sort()).toEqual(all.map(slotKey).sort());
        expect(merged).toMatchObject({
          aliases: mine.aliases,
          edits: theirs.edits,
          settings: { bar: 30 },
        });
      }),
    );
  });
});

describe('imports and corrections', () => {
  it.each([
    ['word', 359, '2026-12-25'],
    ['wordle', 1000, '2024-03-15'],
    ['connections', 1, '2023-06-12'],
    ['strands', 1, '2024-03-04'],
    ['quordle', 365, '2023-01-24'],
  ])('dates %s %i by its number', (game, number, date) => {
    const read: ChatResult = { player: ADA, game, number, tries: 4, hard: false };
    expect(toDraft(read, games).day).toBe(date);
  });

  it('sorts an import into new, known, conflicting, impossible and incomplete', () => {
    const drafts = [
      result(ADA, 2, 3),
      result(ADA, 1, 3),
      result(ADA, 1, 2),
      result(ADA, 9, 3),
      { ...result(ADA, 1, 3), player: null },
    ];
    expect(Object.values(preview(circleOf([result(ADA, 1, 3)]), drafts, day(2)))).toEqual(
      drafts.map((draft) => [draft]),
    );
  });

  it('keeps the first of two results and flags the other, until a correction settles it', () => {
    const circle = circleOf([result(ADA, 1, 5), result(ADA, 1, 2)]);
    expect(openLedger(circle, games).rounds).toMatchObject([
      { points: 11, rivals: [{ value: 2 }] },
    ]);
    const corrected = setResult(circle, result(ADA, 1, 0), { value: 2 }, 7);
    expect(openLedger(corrected, games).rounds).toMatchObject([{ points: 22, rivals: [] }]);
  });

  it('does not bring a removed result back with the next import', () => {
    const removed = setResult(circleOf([result(ADA, 1, 5)]), result(ADA, 1, 5), null, 7);
    expect(totals(addResults(removed, [result(ADA, 1, 5)], 9))).toEqual([]);
  });

  it('merges, parts and leaves out players, even with a clock that runs back', () => {
    const merged = showAs(
      circleOf([result(ADA, 1, 3), result(BO, 1, 3), result(BO, 2, 3)]),
      [BO],
      ADA,
      50,
    );
    expect(totals(merged)).toEqual([[1, ADA, 38]]);
    expect(totals(showAs(merged, [BO], BO, 10))).toEqual([
      [1, BO, 38],
      [2, ADA, 19],
    ]);
    expect(totals(showAs(merged, [BO], null, 60))).toEqual([[1, ADA, 19]]);
  });

  it('suspects one person behind two names only when their results never differ', () => {
    const phone = '+44 7700 900418';
    const later = daily('Bo', 12, 4).slice(6);
    const ledger = ledgerOf([
      ...daily(phone, 6, 3),
      ...later,
      ...daily('Ada', 12, 5),
      ...daily('ada l', 2, 2),
    ]);
    expect(possibleDoubles(ledger, [])).toEqual([
      { keep: 'Bo', other: phone, because: 'neverTogether' },
    ]);
    expect(possibleDoubles(ledger, [pairKey(phone, 'Bo')])).toEqual([]);
    expect(
      possibleDoubles(ledgerOf([...daily('Bo', 10, 3), ...daily(phone, 10, 3)]), []),
    ).toMatchObject([{ because: 'sameResults' }]);
    expect(
      possibleDoubles(ledgerOf([result('Zoë', 1, 3), result('zoe l', 2, 3)]), []),
    ).toMatchObject([{ because: 'likeNames' }]);
  });
});

describe('views', () => {
  const ledger = ledgerOf(
    [
      ...daily(ADA, 6, 3),
      ...daily(BO, 5, 4),
      result(CLEO, 1, 2),
      result(CLEO, 2, 6),
      result(CLEO, 20, 3),
    ],
    { seasonDays: 4, countingDays: 2 },
  );
  const table = seasonTable(ledger, seasonNumbered(ledger, 1));

  it('lists the seasons that were played', () => {
    expect(playedSeasons(ledger).map(({ number }) => number)).toEqual([1, 2, 5]);
  });

  it('charts the race as the table stood each day', () => {
    expect(runningTotals(ledger, table[0]!, [day(1), day(2), day(3)])).toEqual([19, 38, 38]);
  });

  it('ranks by mean guesses over every word round, with a loss as one past the limit', () => {
    const results = [
      result(ADA, 1, 2),
      result(ADA, 2, null),
      result(BO, 1, 4),
      result(BO, 1, 5, 'wordle'),
      result(BO, 1, 9, 'quordle'),
      result(CLEO, 2, 3),
      result('Sample Dara', 1, 0, 'strands'),
    ];
    const words = ledgerOf(results, { countingDays: 1 });
    const rows = byMeanGuesses(seasonTable(words, seasonNumbered(words, 1)));
    expect(rows.map(({ rank, player, mean }) => [rank, player, mean])).toEqual([
      [1, CLEO, 3],
      [2, ADA, 4.5],
      [2, BO, 4.5],
    ]);
  });

  it('finds the closest race', () => {
    expect(closestRace(table, BO)).toEqual({ rival: CLEO, gap: 1, won: 1, lost: 1, tied: 0 });
  });

  it('keeps a streak alive over the days that have not been imported', () => {
    const own = { name: 'You', results: [result('', 9, 3)] };
    const streaks = streakTable(
      openLedger(
        circleOf([...daily(ADA, 6, null), ...daily(BO, 5, 4), ...daily(CLEO, 4, 4)]),
        games,
        own,
      ),
    );
    expect(streaks.map(({ player, current, best }) => [player, current, best])).toEqual([
      [ADA, 6, 6],
      [BO, 5, 5],
      ['You', 1, 1],
      [CLEO, 0, 4],
    ]);
  });

  it('sets a season against the same days of the last', () => {
    const short = ledgerOf([...daily(ADA, 4, 4), result(ADA, 5, 2)], {
      seasonDays: 4,
      countingDays: 4,
    });
    expect(againstLastSeason(short, ADA, seasonNumbered(short, 2))).toMatchObject([
      { total: 22 },
      { total: 15 },
    ]);
  });
});
