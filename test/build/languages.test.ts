import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { englishCopy, formsOf } from '../../src/build/brand/copy.ts';
import { builtInLanguage, faultsInTranslation } from '../../src/build/brand/language-file.ts';
import { neededCopy } from '../../src/build/brand/untranslated.ts';
import { USUAL_GAMES } from '../../src/build/shelf.ts';

const english = englishCopy();
const features = { circle: true, coach: true, create: true, archive: true };
const translated = neededCopy({ features, games: [...USUAL_GAMES] }, true);
const codes = readdirSync('src/languages').map((name) => basename(name, '.json'));

/** The words that a language shares with English. A string of nothing else may stay as it is. */
const SHARED = {
  de: 'backup bot coach code link margin name onyx passkey scramble solo spellbound start system telegram whatsapp',
  es: 'bot margin no scramble solo spellbound telegram total whatsapp',
  fr: 'artisan badges champion coach code margin novice onyx options podium point points score scramble solo spellbound stats telegram total version whatsapp',
};

const wordsIn = (text) =>
  text
    .replace(/\{@?\w+\}/g, '')
    .toLowerCase()
    .match(/\p{L}{2,}/gu) ?? [];

describe.each(codes)('%s', (code) => {
  const { note, strings } = builtInLanguage(code);

  test('says that it is model-translated', () => {
    expect(note).toContain('model-translated');
  });

  test('lacks no string', () => {
    expect(Object.keys(translated).filter((key) => !(key in strings))).toEqual([]);
  });

  test('has no unknown string, wrong {value} or missing plural form', () => {
    expect(faultsInTranslation(strings, english, code)).toEqual([]);
  });

  test('leaves nothing in English', () => {
    const shared = (SHARED[code] ?? '').split(' ');
    const left = Object.entries(strings).flatMap(([key, wording]) =>
      formsOf(wording)
        .filter((text) => formsOf(english[key] ?? '').includes(text))
        .filter((text) => wordsIn(text).some((word) => !shared.includes(word)))
        .map((text) => `${key}: ${text}`),
    );
    expect(left).toEqual([]);
  });
});
