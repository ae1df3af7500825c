import { currentAnswers } from '../../core/schedule.ts';
import { baseLanguage } from '../../maker/brand/languages.ts';
import type { BrandBase, GameWords } from '../../maker/game-folder.ts';
import { createSpeller } from '../../maker/spelling.ts';
import { englishCopy } from '../brand/copy.ts';
import { translationOf } from '../brand/language-file.ts';
import { offensiveTest } from './offensive.ts';
import { packAnswers } from './packs.ts';

const KEY = 'help.examples';
const WANTED = 3;

const spreadOver = (words: string[]): string[] =>
  Array.from({ length: WANTED }, (_, n) =>
    words.at(Math.floor((words.length * (n + 0.5)) / WANTED)),
  ).filter((word) => word !== undefined);

/** Words for How to play. Unless they are `settled`, the answers of days gone by come first. */
export async function helpExamples(
  brand: BrandBase,
  { schedule, guesses }: Pick<GameWords, 'schedule' | 'guesses'>,
): Promise<{ examples: string[]; settled: boolean }> {
  const speller = createSpeller(brand);
  const english = englishCopy();
  const usual = translationOf(brand.language.code, english)[KEY] ?? english[KEY];
  const text = String(brand.copy[KEY] ?? usual);
  const written = text.split(' ').filter(speller.fits).map(speller.played);
  const everyday = new Set((await packAnswers(speller)).map(speller.played));
  const hasStarterWords =
    baseLanguage(brand.language.code) === 'en' &&
    currentAnswers(schedule).every((word) => everyday.has(speller.played(word)));
  if (written.length >= WANTED && (text !== usual || hasStarterWords))
    return { examples: written.slice(0, WANTED), settled: true };

  const { words, cycle = [], fixed = {} } = schedule;
  const scheduled = new Set([...words, ...cycle, ...Object.values(fixed)].map(speller.played));
  const isOffensive = await offensiveTest(speller, brand.offensive);
  const isSpare = (word: string): boolean => !scheduled.has(word) && !isOffensive(word);
  const accepted = new Set(guesses);
  const best = new Set([
    ...written.filter((word) => accepted.has(word) && isSpare(word)),
    ...spreadOver([...everyday].filter(isSpare)),
  ]);
  if (best.size < WANTED) spreadOver(guesses.filter(isSpare)).forEach((word) => best.add(word));
  // With no dictionary, and every word still to come, mere letters spoil nothing.
  const { alphabet } = brand.language;
  const letters = Array.from({ length: WANTED }, (_, n) =>
    alphabet
      .repeat(WANTED * brand.wordLength)
      .slice(n * brand.wordLength, (n + 1) * brand.wordLength),
  );
  return { examples: [...best, ...letters].slice(0, WANTED), settled: false };
}
