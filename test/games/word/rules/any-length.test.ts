import fc from 'fast-check';
import { expect, test } from 'vitest';
import { otherDictionaries } from '../../../../src/build/words/other-lengths.ts';
import { wordLookup } from '../../../../src/core/word-pack.ts';
import { wordEntry } from '../../../../src/games/word/entry.ts';
import { rules } from '../../../../src/games/word/rules/game.ts';
import { ENGLISH_FIVE } from '../../../../src/games/word/rules/puzzle-link.ts';
import { decodePuzzle, encodePuzzle } from '../../../../src/package/index.ts';
import { ALPHABET, SEEDED, wordOf } from './arbitraries.ts';

const encode = (word) => encodePuzzle(word, '', { anyLength: true });

test('a word of the game’s own length keeps its code, and another states its length', () => {
  expect(encode('maple')).toBe('tyclvo');
  expect(encode('cat')).toBe('3-uocp');
  for (const word of ['no', 'strawberrys']) expect(() => encode(word)).toThrow(/3 to 10 letters/);
});

test('a code that is cut short or has one character changed is damaged, at any length', () => {
  const words = fc.integer({ min: 3, max: 10 }).chain((length) => wordOf(ALPHABET, length));
  const property = fc.property(words, (word) => {
    const code = encode(word);
    expect(decodePuzzle(code)).toEqual({ word });
    const damaged = [...code].flatMap((_, at) => [
      code.slice(0, at),
      ...[...`${ALPHABET}0123456789-`].map((one) => code.slice(0, at) + one + code.slice(at + 1)),
    ]);
    expect(damaged.filter((one) => one !== code && decodePuzzle(one))).toEqual([]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('an offensive guess has its own refusal, unless it is the answer', () => {
  const data = { isWord: () => false, isOffensive: () => true };
  const check = (guess) =>
    rules.check(rules.start({ answer: 'cat', tries: 6 }), { move: { guess, row: 0 } }, data);
  expect(check('dog')).toEqual({ kind: 'offensive' });
  expect(check('cat')).toBeNull();
});

test('a backup’s chosen words may have any length that fits a board', () => {
  const { canShow } = wordEntry({ name: '', startDate: '2026-01-01', tries: 6, wordLength: 5 });
  const shows = (mode, answer) => canShow({ mode, puzzle: { answer } });
  expect([shows('custom', 'cat'), shows('pack', 'strawberry')]).toEqual([true, true]);
  expect([shows('custom', 'no'), shows('other', 'maple')]).toEqual([false, false]);
});

test('English has other dictionaries from 3 to 9 letters, and a language with no lists has none', async () => {
  const english = await otherDictionaries(ENGLISH_FIVE);
  expect(Object.keys(english).join('')).toBe('346789');
  expect(['beautiful', 'beautifal'].map(wordLookup(english[9]))).toEqual([true, false]);
  const language = { ...ENGLISH_FIVE.language, code: 'sv' };
  expect(await otherDictionaries({ wordLength: 5, language })).toEqual({});
}, 30_000);
