import type { Speller } from '../../maker/spelling.ts';
import { offensiveTest } from './offensive.ts';
import { packAnswers } from './packs.ts';

const ENOUGH = 30;

/** The few words that Node knows in every language: units, times, then names of languages. */
function wordsFromIntl(code: string): string[] {
  const units = Intl.supportedValuesOf('unit').map((unit) =>
    (1).toLocaleString(code, { style: 'unit', unit, unitDisplay: 'long' }),
  );
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1)).flatMap(
    (date) => [
      date.toLocaleDateString(code, { month: 'long' }),
      date.toLocaleDateString(code, { weekday: 'long' }),
    ],
  );
  const names = new Intl.DisplayNames(code, { type: 'language', fallback: 'none' });
  const languages = 'ar cs da de el en es fi fr hi it ja ko la nl pl pt ru sv th tr ur zh zu'.split(
    ' ',
  );
  const text = [...units, ...dates, ...languages.map((each) => names.of(each))].join(' ');
  return text.match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** The language's everyday words, or else enough placeholders to try the game with. */
export async function starterAnswers(speller: Speller): Promise<string[]> {
  const pack = await packAnswers(speller);
  if (pack.length > 0) return pack;
  const { language, wordLength } = speller;
  const isOffensive = await offensiveTest(speller);
  const known = wordsFromIntl(language.code).filter(speller.fits).map(speller.shown);
  const words = [...new Set(known)].filter((word) => !isOffensive(word)).slice(0, ENOUGH);
  if (words.length > 0) return words.sort();
  return [[...language.alphabet.repeat(wordLength)].slice(0, wordLength).join('')];
}
