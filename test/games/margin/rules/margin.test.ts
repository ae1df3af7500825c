import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calibration } from '../../../../src/games/margin/rules/calibration.ts';
import {
  checkRange,
  pointsOnOffer,
  rules,
  scoreOf,
} from '../../../../src/games/margin/rules/margin.ts';
import { valueAt } from '../../../../src/games/margin/rules/scale.ts';
import { refusalOf, roundWith } from '../../../rounds.ts';
import { linear, logarithmic } from '../fixtures/question.ts';

describe('scoring', () => {
  it.each([
    [40, 40, 100],
    [35, 45, 81],
    [15, 40, 56],
    [40, 90, 25],
    [41, 42, 0],
    [0, 39.9, 0],
  ])('gives %d to %d the score %d when the answer is 40', (from, to, score) => {
    expect(scoreOf(linear, { from, to })).toBe(score);
  });

  it('prices equal ratios alike on a log scale', () => {
    expect(pointsOnOffer(logarithmic, { from: 10, to: 100 })).toBe(56);
    expect(pointsOnOffer(logarithmic, { from: 5000, to: 50_000 })).toBe(56);
  });

  it('never offers more for a wider range', () => {
    const places = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), {
      minLength: 4,
      maxLength: 4,
    });
    fc.assert(
      fc.property(places, fc.constantFrom(linear, logarithmic), (four, question) => {
        const [a, b, c, d] = four.sort((x, y) => x - y).map((at) => valueAt(question, at));
        return (
          pointsOnOffer(question, { from: a, to: d }) <= pointsOnOffer(question, { from: b, to: c })
        );
      }),
      { seed: 7 },
    );
  });
});

describe('rules', () => {
  it.each([
    [{ from: 50, to: 30 }, { kind: 'reversed' }],
    [
      { from: -1, to: 30 },
      { kind: 'offScale', end: 'from' },
    ],
    [
      { from: 30, to: NaN },
      { kind: 'offScale', end: 'to' },
    ],
    [{ from: 0, to: 100 }, { kind: 'tooWide' }],
    [{ from: 30, to: 30 }, null],
  ])('checks %o', (range, refusal) => {
    expect(checkRange(linear, range)).toEqual(refusal);
  });

  it('keeps the first range that was locked in', () => {
    const moves = [
      { from: 0, to: 10 },
      { from: 40, to: 40 },
    ];
    const round = roundWith(rules, linear, moves);
    expect(round).toMatchObject({ status: 'lost', score: 0, outOf: 100 });
    expect(refusalOf(rules, round, moves[1])).toEqual({ kind: 'over' });
  });

  it('is won by a range that holds the answer', () => {
    expect(roundWith(rules, linear, []).status).toBe('playing');
    expect(roundWith(rules, linear, [{ from: 30, to: 50 }])).toMatchObject({
      status: 'won',
      score: 64,
    });
  });
});

describe('calibration', () => {
  const history = (hits, misses) => [...Array(misses).fill(false), ...Array(hits).fill(true)];

  it.each([
    [4, 0, 'tooFew'],
    [5, 0, 'tooSafe'],
    [9, 1, 'balanced'],
    [3, 2, 'balanced'],
    [5, 5, 'tooBold'],
    [20, 50, 'tooSafe'],
  ])('calls %d hits after %d misses %s', (hits, misses, verdict) => {
    expect(calibration(history(hits, misses)).verdict).toBe(verdict);
  });
});
