import { foldWord, isSpeltWith } from '../../src/core/language.ts';
import { ALPHABETS } from '../../src/maker/brand/alphabets.ts';
import { LENGTHS, readWords, sortedOfLength, writePack, type PackLanguage } from './lists.ts';

/** Letters that take two tiles. */
const PAIRS = { ß: 'ss', œ: 'oe', æ: 'ae' };

/** A word as it is typed, which is what its length counts: `groß` has five letters. */
export const played = (word: string, code: PackLanguage): string =>
  foldWord(word, { code, fold: { ...ALPHABETS[code]!.fold, ...PAIRS } });

/** Writes a language's reviewed answers as they are shown, and its guesses as they are played. */
export function writeReviewedPack(
  code: PackLanguage,
  dictionary: string[],
  isVouchedFor: (answer: string) => boolean,
): void {
  const answers = readWords(`review/${code}-answers.txt`).sort();
  const unknown = answers.filter((word) => !isVouchedFor(word));
  if (unknown.length) throw new Error(`No source spells these answers so: ${unknown.join(' ')}`);

  const guesses = dictionary
    .map((word) => played(word, code))
    .filter((word) => isSpeltWith(word, ALPHABETS[code]!.alphabet));
  for (const length of LENGTHS) {
    const ofLength = answers.filter((word) => played(word, code).length === length);
    writePack(code, length, ofLength, sortedOfLength(guesses, length));
  }
}
