import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyFiles, formsOf } from '../../src/build/brand/copy.ts';
import { ROOT } from './fixtures.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const wordsIn = (text) =>
  text
    .replace(/\{.*?\}/g, ' ')
    .toLowerCase()
    .match(/\p{L}{3,}/gu) ?? [];

/** The names of the months and the days. */
const calendarWords = (locale) =>
  ['long', 'short'].flatMap((form) => {
    const format = new Intl.DateTimeFormat(locale, { month: form, weekday: form });
    return Array.from({ length: 84 }, (_, n) =>
      format.format(new Date(2026, n % 12, 1 + Math.floor(n / 12))),
    );
  });

/** English even if a translation has them. */
const TELLTALES = ['the', 'and', 'you', 'your', 'with', 'this', 'game', 'word', 'guess'];

/** Finds the words on a screen, spoken ones too, that are English and not also the language's. */
export function englishFinder(language) {
  const translation = Object.entries(JSON.parse(read(`src/languages/${language}.json`)))
    .filter(([key]) => !/^(\/\/|\$)/.test(key))
    .flatMap(([, text]) => formsOf(text));
  const own = new Set(wordsIn([...translation, ...calendarWords(language)].join(' ')));
  const copy = copyFiles().flatMap(({ strings }) => Object.values(strings).flatMap(formsOf));
  const english = new Set([
    ...wordsIn([...copy, ...calendarWords('en')].join(' ')).filter((word) => !own.has(word)),
    ...TELLTALES,
  ]);
  return async (scope) => {
    const text = await scope.locator('body').evaluate((body) => {
      const page = body.cloneNode(true);
      for (const el of page.querySelectorAll('[translate=no]')) el.remove();
      const parts = [...page.querySelectorAll('*')].flatMap((el) => [
        ...['aria-label', 'title', 'alt', 'placeholder'].map((name) => el.getAttribute(name)),
        ...[...el.childNodes].map((node) => node.nodeValue),
      ]);
      return [document.title, ...parts].join(' ');
    });
    // Circle lists other papers' games by their own names.
    return [...new Set(wordsIn(text.replaceAll('The Mini', '')))].filter((word) =>
      english.has(word),
    );
  };
}
