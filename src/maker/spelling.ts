import type { SiteBrand } from '../core/brand.ts';
import { foldWord } from '../core/language.ts';

export type WordShape = Pick<SiteBrand, 'wordLength' | 'language'>;

/** One game's idea of a word. */
export interface Speller extends WordShape {
  /** The word as it is shown: in lower case, with its accents. */
  shown(text: string): string;
  /** The word as it is typed. */
  played(word: string): string;
  /** Why the text cannot be a word of this game, if it cannot. */
  fault(text: string): string | undefined;
  fits(text: string): boolean;
}

export function createSpeller({ wordLength, language }: WordShape): Speller {
  const alphabet = new Set(language.alphabet);
  const plainLetters = [...alphabet].filter((letter) => !(letter in language.fold));
  const codePoints = plainLetters.map((letter) => `\\u{${letter.codePointAt(0)!.toString(16)}}`);
  // Most words need no case mapping or folding, which would be most of a long import's time.
  const plain = new RegExp(`^[${codePoints.join('')}]{${wordLength}}$`, 'u');

  const played = (word: string): string => (plain.test(word) ? word : foldWord(word, language));

  function fault(text: string): string | undefined {
    if (plain.test(text)) return undefined;
    if (/\s/.test(text)) return 'is more than one word';
    const letters = [...played(text)];
    const stranger = letters.find((letter) => !alphabet.has(letter));
    if (stranger) return `has "${stranger}", which is not in the alphabet`;
    if (letters.length === wordLength) return undefined;
    return `has ${letters.length} ${letters.length === 1 ? 'letter' : 'letters'}, not ${wordLength}`;
  }

  return {
    wordLength,
    language,
    shown: (text) => (plain.test(text) ? text : foldWord(text, { ...language, fold: {} })),
    played,
    fault,
    fits: (text) => !fault(text),
  };
}
