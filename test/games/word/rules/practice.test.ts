import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pickPracticeWord } from '../../../../src/games/word/rules/practice.ts';
import { SEEDED } from './arbitraries.ts';

const listOf = (size) => Array.from({ length: size }, (_, n) => `w${n}`);

/** Every word that some draw gives. */
const possible = (answers, coming, recent) => [
  ...new Set(
    answers.map((_, n) => pickPracticeWord(answers, coming, recent, () => n / answers.length)),
  ),
];

test('avoids the last 40 words, and those of today and the next 30 days', () => {
  const answers = listOf(100);
  expect(possible(answers, answers.slice(0, 31), answers.slice(31, 71))).toEqual(answers.slice(71));
});

test("with a short list the exclusions shrink, and today's goes last", () => {
  const property = fc.property(fc.integer({ min: 2, max: 70 }), fc.nat(40), (size, played) => {
    const answers = listOf(size);
    const coming = Array.from({ length: 31 }, (_, n) => answers[n % size]);
    const drawn = possible(answers, coming, answers.slice(size - Math.min(size, played)));
    expect(answers).toEqual(expect.arrayContaining(drawn));
    expect(drawn).not.toContain(coming[0]);
    if (size > 3) expect(drawn.length).toBeGreaterThan(1);
  });
  fc.assert(property, SEEDED);
  expect(possible(['only'], ['only'], ['only'])).toEqual(['only']);
});
