import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packText } from '../../../../src/core/packed-text.ts';
import {
  addResults,
  lastBatch,
  setResult,
  showAs,
  undoImport,
} from '../../../../src/features/circle/rules/changes.ts';
import { isCircle } from '../../../../src/features/circle/rules/circle.ts';
import { openLedger } from '../../../../src/features/circle/rules/ledger.ts';
import {
  circleCode,
  circleFile,
  forSending,
  readCircleCode,
  readCircleFile,
  receive,
} from '../../../../src/features/circle/rules/transfer.ts';
import { ADA, BO, circleOf, CLEO, day, games, result } from '../fixtures/circles.ts';

const SITE = 'tessera';
const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const standing = (circle) =>
  openLedger(circle, games).rounds.map(({ player, game, day, score, rivals }) => [
    player,
    game.id,
    day,
    score,
    rivals.length,
  ]);
const circle = circleOf([result(ADA, 1, 3), result(BO, 2, null)]);

describe('sending a circle', () => {
  it('a link gives the same rounds, and the same one of two for a puzzle', () => {
    const anyResult = fc
      .tuple(
        fc.constantFrom(ADA, BO, CLEO),
        fc.integer({ min: 1, max: 4 }),
        fc.option(fc.integer({ min: 1, max: 6 })),
        fc.constantFrom('word', 'wordle'),
      )
      .map((parts) => result(...parts));
    const property = fc.property(fc.array(anyResult, { maxLength: 40 }), (results) => {
      const sent = showAs(circleOf(results), [CLEO], ADA, 5);
      expect(standing(readCircleCode(`${circleCode(sent, SITE)}).`, SITE).circle)).toEqual(
        standing(sent),
      );
    });
    fc.assert(property, { seed: 6 });
  });

  it('a link and a file of version 1 still open', () => {
    const stored = JSON.parse(fixture('circle-v1.json'));
    expect(standing(readCircleCode(fixture('link-v1.txt').trim(), SITE).circle)).toEqual(
      standing(stored),
    );
    expect(readCircleFile(fixture('file-v1.json'), SITE)).toEqual({ circle: stored });
  });

  it("carries the sender's own rounds, but not who the sender is", () => {
    const own = {
      name: 'Unnamed',
      results: [
        { game: 'word', day: day(2), value: 4 },
        { game: 'word', day: day(0), value: 1 },
      ],
    };
    const sent = forSending({ ...circle, me: ADA }, own);
    expect(sent.me).toBeNull();
    expect(sent.entries).toMatchObject([result(ADA, 1, 3), result(ADA, 2, 4), result(BO, 2, null)]);
  });

  it("merges into the receiver's copy as one import, and keeps their corrections", () => {
    const mine = setResult({ ...circle, me: BO }, result(ADA, 1, 3), { value: 2 }, 5);
    const theirs = addResults({ ...circle, me: ADA }, [result(CLEO, 3, 5)], 6);
    const merged = receive(mine, theirs, 7);
    expect(merged.me).toBe(BO);
    expect(standing(merged).map((row) => row[3].value)).toEqual([2, null, 5]);
    expect(receive(merged, theirs, 8)).toEqual(merged);
    expect(standing(undoImport(merged, lastBatch(merged)))).toEqual(standing(mine));
  });

  it.each([
    ['damagedCircle', circleCode(circle, SITE).slice(0, -9)],
    ['damagedCircle', packText(circleFile({ ...circle, entries: [{}] }, SITE))],
    ['foreignCircle', circleCode(circle, 'fern')],
    ['newerCircle', circleCode({ ...circle, version: 2 }, SITE)],
    ['hugeCircle', packText(' '.repeat(3_000_000))],
  ])('refuses a link as %s', (fault, code) => {
    expect(readCircleCode(code, SITE)).toEqual({ fault });
  });

  it('gives a sound circle or a named fault, whatever a link holds', () => {
    const series = fc.oneof(
      fc.jsonValue(),
      fc.array(
        fc.tuple(
          fc.string(),
          fc.constant('word'),
          fc.constantFrom(day(1), 'x'),
          fc.array(fc.integer()),
          fc.array(fc.nat(2)),
        ),
      ),
    );
    const property = fc.property(
      series,
      fc.array(fc.record({ value: fc.jsonValue() })),
      (series, scores) => {
        const sent = readCircleCode(
          packText(JSON.stringify({ site: SITE, circle, series, scores })),
          SITE,
        );
        expect(sent.fault === 'damagedCircle' || isCircle(sent.circle)).toBe(true);
      },
    );
    fc.assert(property, { seed: 6 });
  });
});
