import { expect, test } from 'vitest';
import { replay } from '../../../src/core/play.ts';
import { rules } from '../../../src/games/one-word/rules/game.ts';
import { totalsOf } from '../../../src/games/one-word/rules/table.ts';
import { isSame, pointsOf, riddleFault } from '../../../src/games/one-word/rules/words.ts';
import { refusalOf, roundWith } from '../../rounds.ts';

test.each([
  ['Ice cream', ' ICE-CREAMS ', true],
  ['berries', 'a berry', true],
  ['Mice', 'mouse', true],
  ['café', 'Cafe', true],
  ['mothers-in-law', 'mother in law', true],
  ['St Paul’s', "st paul's", true],
  ['glass', 'glasses', true],
  ['The', 'the', true],
  ['glass', 'glas', false],
  ['sail', 'sailing', false],
  ['zebra', 'zebar', false],
])('%s and %s: %s', (one, other, same) => {
  expect([isSame(one, other), isSame(other, one)]).toEqual([same, same]);
});

test.each([
  ['zebra', 'Stripes', undefined],
  ['cat', 'catalogue', undefined],
  ['zebra', 'black white', 'oneWord'],
  ['zebra', 'black-white', 'oneWord'],
  ['zebra', 'ZEBRAS', 'givesAway'],
  ['zebra', 'zebrafish', 'givesAway'],
  ['ice cream', 'cream', 'givesAway'],
  ['🦓', 'stripes', 'empty'],
  ['z'.repeat(41), 'stripes', 'tooLong'],
  ['rude', 'stripes', 'offensive'],
])('%s clued as %s: %s', (answer, clue, fault) => {
  expect(riddleFault({ answer, clue }, (text) => text === 'rude')).toBe(fault);
});

test.each([
  [[], [], 0],
  [['a', 'b'], [0, 0], 0],
  [['z', 'z'], [20, 20], 0],
  [['z', 'a'], [25, 0], 25],
  [['z', 'z', 'a'], [20, 20, 0], 25],
])('guesses %j score %j, and the setter %i', (words, each, setter) => {
  expect(
    pointsOf(
      'z',
      words.map((word) => ({ word })),
    ),
  ).toEqual({ each, setter });
});

test('round a table the turn goes from seat to seat, and an accepted miss counts', () => {
  const round = roundWith(rules, { table: true }, [
    ...[{ names: ['Ann', 'Bo', 'Cy'] }, { answer: 'zebra', clue: 'stripes' }],
    ...[{ guess: 'zebra' }, { guess: 'tiger' }, { next: true }, { answer: 'sea', clue: 'salt' }],
    ...[{ guess: 'sea' }, { guess: 'ocean' }, { accept: 1, is: true }],
  ]);
  expect(totalsOf(replay(rules, round).table)).toEqual([25 + 20, 25 + 0, 0 + 20]);
  expect(refusalOf(rules, round, { guess: 'late' }, () => false)).toEqual({ kind: 'outOfTurn' });
});
