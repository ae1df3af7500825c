import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../src/core/calendar.ts';
import { dailyAnswer, decodePuzzle, encodePuzzle, puzzleNumber } from '../../src/package/index.ts';
import { ALPHABET, SEEDED, wordOf } from '../games/word/rules/arbitraries.ts';

const offset = fc.integer({ min: -5000, max: 50_000 });

describe('puzzleNumber', () => {
  test.each([
    ['2026-01-01', 1],
    ['2026-03-30', 89],
    ['2026-12-25', 359],
    ['2028-03-01', 791],
    ['2025-12-31', 0],
  ])('%s is %i', (day, number) => expect(puzzleNumber(day)).toBe(number));

  test('counts calendar days', () => {
    const counts = (n) => puzzleNumber(addDays('2026-01-01', n)) === n + 1;
    fc.assert(fc.property(offset, counts), SEEDED);
  });

  test.each(['2026-02-30', '25/12/2026', '', undefined])('names a bad date: %s', (day) => {
    expect(() => puzzleNumber(day)).toThrow(/not a date/);
  });
});

describe('dailyAnswer', () => {
  test('no word comes twice in the first four years', () => {
    const words = Array.from({ length: 1461 }, (_, n) => dailyAnswer(addDays('2026-01-01', n)));
    expect(new Set(words).size).toBe(words.length);
  });

  test('every day, before puzzle 1 too, has an accepted word', () => {
    const accepted = new Set(readFileSync('words/guesses.txt', 'utf8').split('\n'));
    const isAccepted = (n) => accepted.has(dailyAnswer(addDays('2026-01-01', n)));
    fc.assert(fc.property(offset, isAccepted), SEEDED);
  });

  test('another schedule wraps, and a fixed date changes only its own day', () => {
    const words = ['one', 'two', 'six'];
    const schedule = { startDate: '2030-05-01', words, fixed: { '2030-05-05': 'ten' } };
    const week = Array.from({ length: 7 }, (_, n) => addDays('2030-04-30', n));
    expect(week.map((day) => dailyAnswer(day, schedule)).join(' ')).toBe(
      'six one two six one ten six',
    );
  });
});

describe('friend links', () => {
  const maple = { word: 'maple', from: 'Mara' };

  test('the test vector', () => {
    expect(encodePuzzle('maple', 'Mara')).toBe('tyclvo.TWFyYQ');
    expect(decodePuzzle('tyclvo.TWFyYQ')).toEqual(maple);
    expect(decodePuzzle('TYCLVO.TWFyYQ')).toEqual(maple);
    expect(encodePuzzle(' MAPLE ')).toBe('tyclvo');
  });

  test.each(['.', ')', ').', '?x=y', '==', '%29'])('a stray "%s" does no harm', (stray) => {
    expect(decodePuzzle(`tyclvo.TWFyYQ${stray}`)).toEqual(maple);
    expect(decodePuzzle(`tyclvo${stray}`)).toEqual({ word: 'maple' });
  });

  test.each(['TYCLVO.TWFYYQ', 'tyclvo.TWFyY', 'tyclvo.%%%', 'tyclvo._w'])(
    'a damaged name alone is dropped: %s',
    (code) => expect(decodePuzzle(code)).toEqual({ word: 'maple' }),
  );

  test.each(['', 'tyclv', 'tyclvoo', 'ty1lvo', '.TWFyYQ', null])('%s is damaged', (code) => {
    expect(decodePuzzle(code)).toBeNull();
  });

  test('a word that does not fit is refused with the rule', () => {
    for (const word of ['four', 'ma ple', 'mapl3']) {
      expect(() => encodePuzzle(word)).toThrow(/5 letters/);
    }
  });

  test('a name is cut at 24 characters, and an obscene one is dropped', () => {
    expect(decodePuzzle(encodePuzzle('maple', '🙂'.repeat(30))).from).toBe('🙂'.repeat(24));
    expect(encodePuzzle('maple', 'fuck off')).toBe('tyclvo');
    expect(decodePuzzle(encodePuzzle('maple', 'Hancock')).from).toBe('Hancock');
  });

  test('a hint travels with or without a name', () => {
    const hint = 'Think of syrup';
    expect(decodePuzzle(encodePuzzle('maple', 'Mara', { hint }))).toEqual({ ...maple, hint });
    expect(decodePuzzle(encodePuzzle('maple', '', { hint }))).toEqual({ word: 'maple', hint });
  });

  test('any word and name come back, and no letter shows in its place', () => {
    const name = fc.string({ unit: fc.constantFrom(...'aZé李🙂<&.'), minLength: 1, maxLength: 24 });
    const property = fc.property(wordOf(ALPHABET), name, (word, from) => {
      const code = encodePuzzle(word, from);
      expect(decodePuzzle(code)).toEqual({ word, from });
      expect(code).toMatch(/^[a-z]{6}\.[\w-]+$/);
      expect([...word].filter((letter, n) => code[n + 1] === letter)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    ['en', ALPHABET, 5],
    ['es', 'abcdefghijklmnñopqrstuvwxyz', 8],
    ['ru', 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя', 6],
    ['haw', 'aehiklmnopuw', 4],
  ])('any one changed letter is caught, in %s', (code, alphabet, wordLength) => {
    const format = { wordLength, language: { code, alphabet, fold: {} } };
    const property = fc.property(wordOf(alphabet, wordLength), (word) => {
      const link = encodePuzzle(word, '', format);
      const variants = [...link].flatMap((_, at) =>
        [...alphabet].map((letter) => link.slice(0, at) + letter + link.slice(at + 1)),
      );
      expect(new Set(variants.filter((one) => decodePuzzle(one, format)))).toEqual(new Set([link]));
      expect(decodePuzzle(encodeURI(link), format)).toEqual({ word });
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });
});
