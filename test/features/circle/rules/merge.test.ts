import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addResults,
  changeSettings,
  keepApart,
  revert,
  setMe,
  setResult,
  showAs,
  undoImport,
} from '../../../../src/features/circle/rules/changes.ts';
import { isCircle } from '../../../../src/features/circle/rules/circle.ts';
import { differences } from '../../../../src/features/circle/rules/differences.ts';
import { openLedger } from '../../../../src/features/circle/rules/ledger.ts';
import { mergeCircles } from '../../../../src/features/circle/rules/merge.ts';
import { countNew, importsIn } from '../../../../src/features/circle/rules/preview.ts';
import {
  circleCode,
  forSending,
  hiddenNames,
  readCircleCode,
  receive,
  withoutHiddenNames,
} from '../../../../src/features/circle/rules/transfer.ts';
import stored from '../fixtures/circle-v1.json';
import { ADA, BO, circleOf, CLEO, day, games, result } from '../fixtures/circles.ts';

const table = (circle, own?) =>
  openLedger(circle, games, own).rounds.map(({ player, day, score }) => [player, day, score.value]);
const byLink = (circle, own) =>
  readCircleCode(circleCode(forSending(circle, own), 'site'), 'site').circle;

describe('merging copies', () => {
  const name = fc.constantFrom(ADA, BO, CLEO);
  const anyResult = fc
    .tuple(
      name,
      fc.integer({ min: 1, max: 2 }),
      fc.integer({ min: 1, max: 3 }),
      fc.constantFrom({}, { tags: ['hard'] }, { bare: true }, { sender: ['a', 1] }),
    )
    .map(([player, on, value, more]) => ({ ...result(player, on, value), ...more }));
  const step = fc.oneof(
    fc
      .array(anyResult, { maxLength: 6 })
      .map((results) => (circle, now) => addResults(circle, results, now)),
    fc.nat(5).map((batch) => (circle) => undoImport(circle, batch)),
    fc.tuple(anyResult, fc.option(fc.constant({ value: 4 }))).map(
      ([slot, score]) =>
        (circle, now) =>
          setResult(circle, slot, score, now),
    ),
    fc.tuple(name, fc.option(name)).map(
      ([from, to]) =>
        (circle, now) =>
          showAs(circle, [from], to, now),
    ),
    fc.tuple(name, name).map((pair) => (circle) => keepApart(circle, ...pair)),
    fc
      .integer({ min: 1, max: 9 })
      .map((bar) => (circle, now) => changeSettings(circle, { bar }, now)),
    name.map((me) => (circle, now) => setMe(circle, me, now)),
  );
  /** As the first version stored it, with only its order to say which result came first. */
  const old = {
    ...circleOf([]),
    undone: undefined,
    entries: [3, 2].map((value) => ({ ...result(ADA, 1, value), batch: 1 })),
  };
  // The clocks tick slowly, so that different changes often share a moment.
  const copy = fc
    .tuple(
      fc.constantFrom(old, { ...circleOf([]), createdOn: day(2) }),
      fc.array(fc.tuple(step, fc.nat(4)), { maxLength: 6 }),
    )
    .map(([first, steps]) => steps.reduce((circle, [change, now]) => change(circle, now), first));
  const text = (circle) => JSON.stringify({ ...circle, me: null });

  it('is commutative, associative and idempotent in all but "me"', () => {
    const property = fc.property(copy, copy, copy, (a, b, c) => {
      const both = mergeCircles(a, b);
      expect(isCircle(both)).toBe(true);
      expect(text(mergeCircles(b, a))).toBe(text(both));
      expect(text(mergeCircles(both, c))).toBe(text(mergeCircles(a, mergeCircles(b, c))));
      for (const again of [a, b, both]) expect(text(mergeCircles(both, again))).toBe(text(both));
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });

  it('keeps the later choice of "me", whichever copy has it', () => {
    const wrong = setMe(circleOf([]), BO, 2);
    const right = setMe(wrong, ADA, 1);
    expect([mergeCircles(wrong, right).me, mergeCircles(right, wrong).me]).toEqual([ADA, ADA]);
    expect(receive(wrong, right, 3).me).toBe(BO);
  });

  it('keeps the table of a circle from the first version', () => {
    for (const circle of [old, stored])
      expect(table(mergeCircles(circle, circle))).toEqual(table(circle));
  });

  it('can be undone in full, even where the other copy is merged in again by a sync', () => {
    const agreed = copy.filter((circle) =>
      openLedger(circle, games).rounds.every(({ rivals }) => rivals.length === 0),
    );
    const property = fc.property(agreed, copy, (mine, theirs) => {
      const merged = receive(mine, theirs, 50);
      const undone = mergeCircles(merged, revert(merged, mine, merged, 60));
      expect(table(undone)).toEqual(table(mine));
      expect(undone.settings.bar).toBe(mine.settings.bar);
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});

describe('undoing', () => {
  const first = circleOf([result(ADA, 1, 3), result(ADA, 2, 4)]);
  const both = addResults(first, [result(ADA, 2, 4), result(ADA, 3, 5)], 2);

  it('the first of two overlapping imports leaves all of the second', () => {
    const undone = undoImport(both, 1);
    expect(table(undone)).toEqual([
      [ADA, day(2), 4],
      [ADA, day(3), 5],
    ]);
    expect(table(mergeCircles(both, undone))).toEqual(table(undone));
    expect(table(undoImport(undone, 2))).toEqual([]);
  });

  it.each([
    ['a removal', setResult(both, result(ADA, 1, 3), null, 5)],
    ['a correction', setResult(both, result(ADA, 1, 3), { value: 1 }, 5)],
    ['an undone import', undoImport(both, 1)],
  ])('%s keeps what was added since', (_, changed) => {
    const since = addResults(changed, [result(BO, 4, 2)], 6);
    expect(table(revert(since, both, changed, 7))).toEqual([...table(both), [BO, day(4), 2]]);
  });
});

it('counts nothing as new when a chat repeats results under a merged name', () => {
  const circle = showAs(circleOf([result(ADA, 1, 3)]), [BO], ADA, 2);
  const after = addResults(circle, [result(BO, 1, 3)], 3);
  expect([countNew(circle, after), importsIn(after).length]).toEqual([0, 1]);
  expect(countNew(circle, addResults(circle, [result(BO, 1, 3), result(BO, 2, 3)], 3))).toBe(1);
});

describe('a circle that is sent', () => {
  const circle = circleOf([result(ADA, 1, 3), result(BO, 1, 4), result(CLEO, 1, 5)]);

  it('says what it would take away', () => {
    const theirs = setResult(
      setResult(showAs(circle, [CLEO], null, 2), result(BO, 1, 4), null, 3),
      result(ADA, 1, 3),
      { value: 6 },
      4,
    );
    const merged = receive(circle, theirs, 5);
    expect(differences(openLedger(circle, games), openLedger(merged, games), merged)).toMatchObject(
      {
        leftOut: [CLEO],
        removed: [{ player: BO }],
        corrected: [[{ player: ADA }, { value: 6 }]],
        renamed: [],
        rulesChanged: false,
      },
    );
  });

  it("moves the sender's rounds when they correct who they are, in whichever order the links come", () => {
    const own = { id: 'one', name: 'You', results: [result('', 1, 3), result('', 2, 2)] };
    const wrong = setMe(circle, BO, 2);
    const right = setMe(wrong, ADA, 3);
    const links = [byLink(wrong, own), byLink(right, own)];
    for (const [first, second] of [links, links.toReversed()]) {
      expect(table(receive(receive(undefined, first, 4), second, 5))).toEqual(table(right, own));
    }
    expect(table(receive(right, links[0], 6), own)).toEqual(table(right, own));
  });

  it('can go without the names that its table hides', () => {
    const phone = '+44 7700 900418';
    const added = setResult(
      addResults(circle, [result(phone, 2, 3)], 2),
      result(CLEO, 2, 1),
      { value: 1 },
      3,
    );
    const tidied = keepApart(showAs(showAs(added, [phone], BO, 4), [CLEO], null, 5), phone, ADA);
    expect(hiddenNames(tidied)).toEqual([phone, CLEO]);
    const sent = withoutHiddenNames(forSending(tidied, null));
    expect(JSON.stringify(sent)).not.toMatch(/7700|Cleo/);
    expect(table(sent)).toEqual(table(tidied));
  });
});
