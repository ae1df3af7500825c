import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { exclusions } from '../../../scripts/margin/exclusions.ts';
import { blindPlayers, fifths, informedPlayer } from '../../../scripts/margin/simulation.ts';
import { validate } from '../../../scripts/margin/validate.ts';
import { dayOf } from '../../../src/core/catalog-entry.ts';
import { bank } from '../../../src/games/margin/bank.ts';
import entry from '../../../src/games/margin/entry.ts';
import { BALANCED } from '../../../src/games/margin/rules/calibration.ts';
import {
  dailyQuestion,
  practiceQuestion,
  questionOf,
} from '../../../src/games/margin/rules/question.ts';
import { positionOf, stopsOf } from '../../../src/games/margin/rules/scale.ts';
import pinned from './fixtures/pinned-months.json';

const daily = bank.daily.map((row) => questionOf(bank, row));
const practice = bank.practice.map((row) => questionOf(bank, row));

describe('the question bank', () => {
  it('passes the validator', () => {
    expect(validate(bank)).toEqual([]);
  });

  it('holds nothing that is excluded', () => {
    const words = exclusions();
    expect(words).toContain('Andy Warhol');
    expect(
      [...daily, ...practice].filter(({ text }) => words.some((one) => text.includes(one))),
    ).toEqual([]);
  });

  // Only a month that has not begun may take a new digest.
  it('keeps each month as it was pinned', () => {
    const months = {};
    daily.forEach(({ text, answer, unit, low, high, log }, index) => {
      (months[dayOf(entry, index + 1).slice(0, 7)] ??= []).push([
        text,
        answer,
        unit,
        low,
        high,
        log,
      ]);
    });
    const digest = (rows) =>
      createHash('sha256').update(JSON.stringify(rows)).digest('hex').slice(0, 12);
    expect(
      Object.fromEntries(Object.entries(months).map(([month, rows]) => [month, digest(rows)])),
    ).toEqual(pinned);
  });

  it('credits every source to players', () => {
    const credits = readFileSync('src/games/margin/data/credits.txt', 'utf8');
    expect(bank.templates.filter(({ source }) => !credits.includes(source))).toEqual([]);
  });

  it('starts again after the last day', () => {
    expect(dailyQuestion(bank, 1)).toEqual(daily[0]);
    expect(dailyQuestion(bank, daily.length + 2)).toEqual(daily[1]);
  });

  it('gives every slider rising, evenly spread stops', () => {
    const uneven = [...daily, ...practice].filter((question) => {
      const stops = stopsOf(question, question.whole);
      const steps = stops.length - 1;
      const strays = (stop, index) => Math.abs(positionOf(question, stop) * steps - index) >= 0.5;
      return steps < 10 || stops.some(strays) || (question.whole && !stops.every(Number.isInteger));
    });
    expect(uneven).toEqual([]);
  });

  it('asks each practice question once before any comes back', () => {
    const small = { ...bank, practice: bank.practice.filter((_, index) => index % 10 === 0) };
    const asked = [];
    for (let round = 0; round <= small.practice.length; round++) {
      asked.push(practiceQuestion(small, asked, `seed ${round}`));
    }
    expect(new Set(asked.slice(0, -1).map(({ text }) => text)).size).toBe(small.practice.length);
    expect(asked.at(-1).subject).not.toBe(asked.at(-2).subject);
  });
});

describe('the validator', () => {
  const withFirstDay = (changes) => ({
    ...bank,
    daily: bank.daily.with(0, Object.assign([...bank.daily[0]], changes)),
  });
  const dated = bank.templates.findIndex((template) => template.dated);

  it.each([
    ['off the scale', withFirstDay({ 2: 1e15 })],
    ['impossible end', withFirstDay({ 3: '°C', 4: -280, 6: 'linear' })],
    ['no unit', withFirstDay({ 3: '' })],
    ['no sound scale', withFirstDay({ 4: 0, 6: 'log' })],
    ['asked twice', withFirstDay({ 1: bank.practice[0][1] })],
    ['no year', withFirstDay({ 0: dated, 7: null })],
    ['repeats the subject', withFirstDay({ 0: bank.daily[1][0] })],
    ['only 729 days', { ...bank, daily: bank.daily.slice(0, 729) }],
    [
      'over a tenth',
      { ...bank, daily: bank.daily.map((row, day) => (day % 9 ? row : row.with(0, 0))) },
    ],
  ])('finds "%s"', (fault, damaged) => {
    expect(validate(damaged).join('\n')).toContain(fault);
  });
});

describe('simulated play', () => {
  // With answers spread evenly, the best that blind play can average is 400/27, about 14.8.
  it.each([
    ['daily', daily],
    ['practice', practice],
  ])('gives %s answers away by neither the ends nor the middle', (_, questions) => {
    for (const { score } of Object.values(blindPlayers(questions))) expect(score).toBeLessThan(20);
    for (const share of fifths(questions)) expect(Math.abs(share - 0.2)).toBeLessThan(0.07);
  });

  it('would notice sliders centred on their answers', () => {
    const centred = daily.map((question) => ({
      ...question,
      log: false,
      low: question.answer - 1,
      high: question.answer + 1,
    }));
    expect(blindPlayers(centred).middle.score).toBeGreaterThan(90);
  });

  it('pays for knowledge, and best at a hit rate that the gauge calls balanced', () => {
    const [vague, good] = [0.15, 0.07].map((spread) => informedPlayer(daily, spread));
    expect(vague.score).toBeGreaterThan(2 * blindPlayers(daily).middle.score);
    expect(good.score).toBeGreaterThan(vague.score);
    expect(good.width).toBeLessThan(vague.width);
    expect(vague.hitRate).toBeGreaterThan(BALANCED.from);
    expect(good.hitRate).toBeLessThan(BALANCED.to);
  });
});
