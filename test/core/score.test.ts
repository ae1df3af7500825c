import fc from 'fast-check';
import { expect, test } from 'vitest';
import { score } from '../../src/core/score.ts';
import { crowdedWord, SEEDED } from '../games/word/rules/arbitraries.ts';

test.each([
  ['geese', 'those', 'out out out set set'],
  ['added', 'dread', 'near near out near set'],
  ['maple', 'maple', 'set set set set set'],
  ['speed', 'abide', 'out out near out near'],
  ['lolly', 'allow', 'near near set out out'],
  ['niño', 'años', 'out out near near'],
])('%s against %s', (guess, answer, marks) => {
  expect(score(guess, answer).join(' ')).toBe(marks);
});

test('words of different lengths are refused', () => {
  expect(() => score('four', 'maple')).toThrow(/length/);
});

test('Set is the letter in its place, and Near goes left to right while the answer has one to spare', () => {
  const property = fc.property(crowdedWord, crowdedWord, (guess, answer) => {
    const marks = score(guess, answer);
    const count = (word, letter) => word.split(letter).length - 1;
    expect(marks.map((mark) => mark === 'set')).toEqual([...guess].map((l, n) => l === answer[n]));
    for (const letter of new Set(guess)) {
      const own = marks.filter((_, n) => guess[n] === letter);
      const marked = own.filter((mark) => mark !== 'out');
      expect(marked).toHaveLength(Math.min(count(guess, letter), count(answer, letter)));
      expect(own.join()).not.toMatch(/out.*near/);
    }
  });
  fc.assert(property, SEEDED);
});
