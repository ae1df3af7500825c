import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { upgradeRound } from '../../../../src/core/format-1.ts';
import { bank } from '../../../../src/games/margin/bank.ts';
import {
  figure,
  inImperial,
  ticksOf,
  withUnit,
} from '../../../../src/games/margin/rules/figures.ts';
import { shareSymbols, verdictOf } from '../../../../src/games/margin/rules/outcome.ts';
import { questionOf } from '../../../../src/games/margin/rules/question.ts';
import { readNumber } from '../../../../src/games/margin/rules/read-number.ts';
import { stopsOf } from '../../../../src/games/margin/rules/scale.ts';
import { draftSchema, readRange } from '../../../../src/games/margin/rules/typed-range.ts';
import { entryOf } from '../../../rounds.ts';
import { linear, logarithmic } from '../fixtures/question.ts';
import stored from '../fixtures/stored-v1.json';

const questions = [...bank.daily, ...bank.practice].map((row) => questionOf(bank, row));

describe('figures', () => {
  it('writes years without a comma and other units after the figure', () => {
    expect([withUnit(1564, 'year'), withUnit(1564, 'km'), withUnit(0.535, '%')]).toEqual([
      '1564',
      '1,564\u00a0km',
      '0.535%',
    ]);
  });

  it('reads back every value that a slider can put in a field', () => {
    const written = new Map(
      questions.flatMap((one) => stopsOf(one, one.whole).map((stop) => [stop, one.unit])),
    );
    expect(
      [...written].filter(([stop, unit]) => readNumber(figure(stop, unit, 'short'), unit) !== stop),
    ).toEqual([]);
  });

  it('names round millions, and never rounds a figure to do so', () => {
    expect([
      figure(21e6, 'km'),
      figure(2.3e9, 'km', 'short'),
      figure(31_536_000, 'seconds'),
    ]).toEqual(['21 million', '2.3B', '31,536,000']);
  });

  it('labels a plain scale in even steps', () => {
    const labels = (low, high) =>
      ticksOf({ ...linear, low, high })
        .map(({ label }) => label)
        .join(' ');
    expect([labels(0, 100), labels(-270, 0)]).toEqual([
      '0 20 40 60 80 100',
      '-270 -200 -150 -100 -50 0',
    ]);
  });

  it('labels every scale with rising values, one or more of them between its ends', () => {
    const muddled = questions.filter((one) =>
      ticksOf(one).some(({ value }, at, all) => at > 0 && value <= all[at - 1].value),
    );
    expect(muddled).toEqual([]);
    expect(questions.filter((one) => ticksOf(one).length < 3)).toEqual([]);
  });

  it('converts to imperial units, except where converting is the question', () => {
    const warm = { ...linear, unit: '°C' };
    expect(inImperial(warm, { from: -40, to: 100 })).toEqual({ from: -40, to: 212, unit: '°F' });
    expect(inImperial({ ...warm, subject: 'Measures' }, { from: 0, to: 1 })).toBeNull();
  });
});

describe('readRange', () => {
  it.each([
    ['100', '1.2k', { from: 100, to: 1200 }],
    ['1.200', '2.500 km', { from: 1200, to: 2500 }],
    ['10.500', '20', { from: 10.5, to: 20 }],
    ['100', 'far', { kind: 'notNumber', end: 'to' }],
    ['0', '500', { kind: 'offScale', end: 'from' }],
    ['2k', '500', { kind: 'reversed' }],
  ])('reads %s to %s', (from, to, read) => {
    expect(readRange(logarithmic, { from, to })).toEqual(read);
  });
});

describe('the outcome', () => {
  it.each([
    [39, 41, 'bullseye'],
    [35, 45, 'tight'],
    [20, 50, 'hit'],
    [0, 60, 'safe'],
    [41, 60, 'nearMiss'],
    [10, 39, 'nearMiss'],
    [10, 30, 'tooLow'],
    [50, 60, 'tooHigh'],
  ])('calls %d to %d, against 40, %s', (from, to, verdict) => {
    expect(verdictOf(linear, { from, to })).toBe(verdict);
  });

  it('shares a width and a fate, never a place', () => {
    expect(shareSymbols(linear, { from: 20, to: 45 })).toBe('⬜⬜⬜🟪🎯🟪⬜⬜⬜');
    expect(shareSymbols(linear, { from: 0, to: 25 })).toBe('⬜⬜⬜🟪❌🟪⬜⬜⬜');
    expect(shareSymbols(linear, { from: 75, to: 100 })).toBe('⬜⬜⬜🟪❌🟪⬜⬜⬜');
  });
});

describe('stored data', () => {
  it('accepts the first format', () => {
    expect(upgradeRound(entryOf('margin'), stored.round)).toMatchObject({
      status: 'won',
      score: 81,
    });
    expect(v.is(draftSchema, stored.draft)).toBe(true);
  });

  it.each([
    { puzzle: null },
    { puzzle: { ...stored.round.puzzle, low: 0 } },
    { puzzle: { ...stored.round.puzzle, answer: '12' } },
    { moves: [null] },
    { moves: [{ from: 1 }] },
  ])('sets aside a round with %j', (damage) => {
    expect(upgradeRound(entryOf('margin'), { ...stored.round, ...damage })).toBeUndefined();
  });
});
