import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { newRound, play, roundOf } from '../../../src/core/play.ts';
import { roundSchema } from '../../../src/core/round-schema.ts';
import { bank } from '../../../src/games/inkling/bank.ts';
import { dailyPuzzle, wordOf } from '../../../src/games/inkling/rules/bank.ts';
import { CONSTRAINTS } from '../../../src/games/inkling/rules/clue.ts';
import { deal, rules } from '../../../src/games/inkling/rules/game.ts';
import { clueRecord } from '../../../src/games/inkling/rules/record.ts';

const puzzle = { word: 'giraffe', blocked: ['neck'], par: 14, reference: 'acacia eater' };
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** Each clue is its length, and the guess that finds the word, or -1. */
const played = (...clues) =>
  clues.reduce(
    (round, [length, hit], index) => {
      const guesses = ['zebra', 'lion', 'camel'].map((guess, n) => (n === hit ? 'giraffe' : guess));
      const turn = { id: `${index}`, by: 'a', at: index + 1, move: { index, length, guesses } };
      return play(rules, round, turn, bank).round;
    },
    newRound(rules, { mode: 'practice', key: 'a', puzzle }),
  );

test('scores fall with length, with later guesses and with later clues', () => {
  const miss = [9, -1];
  const rounds = [[[12, 0]], [[30, 0]], [[60, 0]], [[12, 1]], [[12, 2]], [miss, [12, 0]], [miss, miss, [12, 0]]];
  expect(rounds.map((clues) => played(...clues).score)).toEqual([1270, 1000, 1000, 1020, 770, 889, 508]);
  expect(played(miss, miss).status).toBe('playing');
  expect(played(miss, miss, miss)).toMatchObject({ status: 'lost', score: 0 });
});

test('the record counts finished rounds, and the lengths of solving clues alone', () => {
  const miss = [3, -1];
  const rounds = [played([20, 0]), played(miss, [8, 1]), played(miss), played(miss, miss, miss)];
  expect(clueRecord(rounds)).toEqual({ played: 3, lengths: [8, 20], underPar: 1 });
});

test.each([undefined, ...CONSTRAINTS])('practice under %s gives away no day, and does not repeat', (constraint) => {
  const recent = [];
  for (let n = 0; n < 100; n++) recent.unshift(deal(bank, `seed ${n}`, recent, constraint));
  const words = new Set(recent.map(({ word }) => word));
  expect(words.size).toBe(100);
  expect(bank.daily.map(wordOf).filter((word) => words.has(word))).toEqual([]);
  expect(recent[0].constraint).toBe(constraint);
});

test('the days that have come keep their words', () => {
  const days = fixture('released.txt').trim().split('\n');
  const now = days.map((_, n) => dailyPuzzle(bank, n + 1));
  expect(now.map(({ word, blocked }) => [word, ...blocked].join(' '))).toEqual(days);
});

test('a round stored by the first release is still read, with the same result', () => {
  const stored = JSON.parse(fixture('round-v1.json'));
  expect(roundOf(rules, v.parse(roundSchema(rules), stored))).toEqual(stored);
});
