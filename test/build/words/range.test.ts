import { expect, test } from 'vitest';
import { resolveBrand } from '../../../src/build/brand/load.ts';
import { helpExamples } from '../../../src/build/words/examples.ts';
import { comingLengths, rangeDictionaries } from '../../../src/build/words/range.ts';
import { unpackWords } from '../../../src/core/word-pack.ts';

const startDate = '2026-02-27';

test('the run of lengths starts before the month, and counts letters as they are played', () => {
  const { language } = resolveBrand({ name: 'A', language: 'de' });
  const schedule = { startDate, words: ['hund', 'groß'], fixed: { '2026-03-01': 'elefant' } };
  const { firstDay, lengths } = comingLengths(schedule, language, '2026-03-31');
  expect([firstDay, lengths.slice(0, 5)]).toEqual([startDate, '45754']);
  expect(lengths.length).toBeGreaterThan(366 + 31);
});

test('each length of a range has a dictionary of its own', () => {
  const packs = rangeDictionaries(['frog', 'rabbit', 'toad'], { wordLength: 4, maxWordLength: 6 });
  expect(Object.values(packs).map(unpackWords)).toEqual([['frog', 'toad'], [], ['rabbit']]);
});

const examplesOf = (brand, words, others = []) =>
  helpExamples(resolveBrand({ name: 'A', ...brand }), {
    schedule: { startDate, words },
    guesses: [...words, ...others],
  });

test('the written examples stand for the starter words, and wherever a brand wrote them', async () => {
  expect(await examplesOf({}, ['maple'])).toEqual({
    examples: ['stone', 'lapis', 'grout'],
    settled: true,
  });
  const copy = { 'help.examples': 'tulip daisy pansy' };
  expect(await examplesOf({ copy }, ['zzzzz'])).toEqual({
    examples: ['tulip', 'daisy', 'pansy'],
    settled: true,
  });
});

test('a list of one’s own lends no scheduled word to the examples', async () => {
  const { examples, settled } = await examplesOf({}, ['stone', 'zzzzz'], ['grout']);
  expect(settled).toBe(false);
  expect(new Set(examples).size).toBe(3);
  expect(examples).not.toContain('stone');
});

test('another language gets its own guesses, and no English', async () => {
  const spare = ['fisk', 'hund', 'katt'];
  const { examples } = await examplesOf({ language: 'sv', wordLength: 4 }, ['gris'], spare);
  expect(examples).toEqual(spare);
});
