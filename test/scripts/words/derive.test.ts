import { expect, it } from 'vitest';
import { declined, possibleForms } from '../../../scripts/words/german.ts';
import { commonestSense, shorten } from '../../../scripts/words/gloss.ts';
import { looksPluralOrPast, regularForms } from '../../../scripts/words/inflection.ts';

it('tells regular plurals and past tenses from words that only end like them', () => {
  const known = new Set(['cake', 'box', 'try', 'elf', 'bake', 'hop', 'gras']);
  const words = ['cakes', 'boxes', 'tried', 'elves', 'baked', 'hopped', 'grass', 'atlas', 'embed'];
  expect(words.filter((word) => !looksPluralOrPast(word, known))).toEqual(words.slice(-3));
});

it('spells regular forms', () => {
  expect(regularForms('hop')).toEqual(['hops', 'hopped', 'hopping']);
  expect(regularForms('hope')).toEqual(['hopes', 'hoped', 'hoping']);
  expect(regularForms('wish')).toEqual(['wishes', 'wished', 'wishing']);
});

it('shortens a gloss by dropping asides, and never cuts it mid-phrase', () => {
  expect(shorten('(botany) a small tree (or shrub); grown in pots')).toBe('a small tree');
  const start = 'a long wooden seat for two or more people';
  expect(shorten(`${start}, usually found in parks and gardens or beside a road`)).toBe(start);
  expect(shorten(`${start} that stands in a park or garden or beside a road`)).toBeUndefined();
});

it('picks the most often tagged sense that is fit to show', () => {
  const sense = (id, tagCount, unfit = false) => ({
    id,
    tagCount,
    unfit,
    partOfSpeech: '',
    gloss: '',
  });
  expect(commonestSense([sense('n1', 9, true), sense('n2', 1), sense('v1', 4)])?.id).toBe('v1');
  expect(commonestSense([sense('v1', 0), sense('n2', 0), sense('n1', 0)])?.id).toBe('n1');
});

it('inflects German adjectives and verbs', () => {
  const adjectives = ['kalt', 'müde', 'dunkel', 'teuer', 'sauber', 'viel'];
  expect(adjectives.map((word) => declined(word)[3]).join(' ')).toBe(
    'kalten müden dunklen teuren sauberen vielen',
  );
  expect(possibleForms('packen')).toEqual(expect.arrayContaining(['packe', 'packt', 'packte']));
  expect(possibleForms('rudern')).toContain('rudert');
});
