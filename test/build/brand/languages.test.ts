import { expect, test } from 'vitest';
import { foldWord } from '../../../src/core/language.ts';
import { ALPHABETS } from '../../../src/maker/brand/alphabets.ts';
import { resolveLanguage } from '../../../src/maker/brand/languages.ts';

const sorted = (letters) => [...letters].sort();

test.each(Object.keys(ALPHABETS))('the built-in %s passes the checks unchanged', (code) => {
  expect(resolveLanguage(code)).toEqual({ code, ...ALPHABETS[code] });
  expect(resolveLanguage({ code, ...ALPHABETS[code] })).toEqual({ code, ...ALPHABETS[code] });
});

test.each([
  ['es', 'AÑEJÓ', 'añejo'],
  ['tr', 'IŞIK', 'ışık'],
  ['tr', 'İNCİ', 'inci'],
  ['fr', 'CŒUR', 'coeur'],
  ['de', 'Groß', 'gross'],
  ['nl', 'vrĳ', 'vrij'],
  ['ru', 'ЁЛКА', 'елка'],
  ['el', 'ΛΌΓΟΣ', 'λογοσ'],
])('%s plays %s as %s', (code, word, played) => {
  expect(foldWord(word, resolveLanguage(code))).toBe(played);
});

test('Turkish capitals keep their dots apart', () => {
  const { alphabet } = resolveLanguage({ code: 'tr', alphabet: 'A B C H I İ J K' });
  expect(alphabet).toBe('abchıijk');
});

test('a letter given a tile stops being folded and gains a key', () => {
  const alphabet = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
  const { fold, keyboard } = resolveLanguage({ code: 'ru', alphabet });
  expect(fold).toEqual({});
  expect(keyboard).toEqual(['йцукенгшщзхъ', 'фывапролджэё', 'ячсмитьбю']);
});

test('any alphabet gets a keyboard with each letter once', () => {
  const armenian = Array.from({ length: 38 }, (_, index) => String.fromCodePoint(0x561 + index));
  for (let count = 5; count <= armenian.length; count++) {
    const { alphabet, keyboard } = resolveLanguage({
      code: 'hy',
      alphabet: armenian.slice(0, count),
    });
    expect(sorted(keyboard.join(''))).toEqual(sorted(alphabet));
    expect(Math.max(...keyboard.map((row) => row.length))).toBeLessThanOrEqual(12);
  }
});

test('a keyboard alone can be replaced', () => {
  const keyboard = ALPHABETS.fr.keyboard;
  expect(resolveLanguage({ keyboard })).toEqual({ ...resolveLanguage('en'), keyboard });
});

test.each([
  ['Spanish', 'has no built-in alphabet. Use one of en, es'],
  ['e s', 'is not a language code'],
  [{ alphabet: 'abcdea' }, 'has "a" twice'],
  [{ alphabet: 'abcde-' }, 'holds "-"'],
  [{ code: 'he', alphabet: 'אבגדהו' }, 'right to left'],
  [{ code: 'es', keyboard: ALPHABETS.en.keyboard }, 'has no key for: ñ'],
  [{ keyboard: ALPHABETS.es.keyboard }, 'outside the alphabet: ñ'],
  [{ fold: { a: 'b' } }, '"a" must be one letter outside the alphabet'],
  [{ fold: { ß: 'sss' } }, 'must become one or two letters'],
])('%j is refused', (given, message) => {
  expect(() => resolveLanguage(given)).toThrow(message);
});
