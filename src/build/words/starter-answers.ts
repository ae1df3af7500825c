import { baseLanguage } from '../../maker/brand/languages.ts';
import type { Speller } from '../../maker/spelling.ts';
import { offensiveTest } from './offensive.ts';
import { packAnswers } from './packs.ts';

const ENOUGH = 30;

const UNITS = 'second minute hour day week month year gram liter meter kilometer degree percent';
const PERIODS = ['day', 'week', 'month', 'year'] as const;

/** The few words that Node knows in a language: units, months, weekdays and the days around today. */
function wordsFromIntl(code: string): string[] {
  const units = UNITS.split(' ').map((unit) =>
    (1).toLocaleString(code, { style: 'unit', unit, unitDisplay: 'long' }),
  );
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1)).flatMap(
    (date) => [
      date.toLocaleDateString(code, { month: 'long' }),
      date.toLocaleDateString(code, { weekday: 'long' }),
    ],
  );
  const relative = new Intl.RelativeTimeFormat(code, { numeric: 'auto' });
  const times = PERIODS.flatMap((period) => [-1, 0, 1].map((n) => relative.format(n, period)));
  return [...units, ...dates, ...times].join(' ').match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** Node answers in the system's language for one it lacks, and fills the gaps in others with English. */
function ownWordsFromIntl(code: string): string[] {
  if (Intl.DateTimeFormat.supportedLocalesOf(code).length === 0) return [];
  const english = baseLanguage(code) === 'en' ? [] : wordsFromIntl('en');
  const foreign = new Set(english.map((word) => word.toLowerCase()));
  return wordsFromIntl(code).filter((word) => !foreign.has(word.toLowerCase()));
}

/** The language's everyday words, or else enough placeholders to try the game with. */
export async function starterAnswers(speller: Speller): Promise<string[]> {
  const pack = await packAnswers(speller);
  if (pack.length > 0) return pack;
  const { language, wordLength } = speller;
  const isOffensive = await offensiveTest(speller);
  const known = ownWordsFromIntl(language.code).filter(speller.fits).map(speller.shown);
  const words = [...new Set(known)].filter((word) => !isOffensive(word)).slice(0, ENOUGH);
  if (words.length > 0) return words.sort();
  return [[...language.alphabet.repeat(wordLength)].slice(0, wordLength).join('')];
}
