import type { SiteBrand } from '../core/brand.ts';
import { foldWord } from '../core/language.ts';

export interface WordShape extends Pick<SiteBrand, 'wordLength' | 'language'> {
  /** Allows every length from `wordLength` to this. */
  maxWordLength?: number;
}

export type SpellingFault =
  | { code: 'several-words' }
  | { code: 'stray-letter'; letter: string }
  | { code: 'wrong-length'; length: number };

/** One game's idea of a word. */
export interface Speller extends Required<WordShape> {
  /** The word as it is shown: in lower case, with its accents. */
  shown(text: string): string;
  /** The word as it is typed. */
  played(word: string): string;
  /** Why the text cannot be a word of this game, if it cannot. */
  fault(text: string): SpellingFault | undefined;
  fits(text: string): boolean;
}

/** `5`, or `4–7`. */
export const lengthsOf = ({ wordLength, maxWordLength = wordLength }: WordShape): string =>
  wordLength === maxWordLength ? String(wordLength) : `${wordLength}–${maxWordLength}`;

export function createSpeller(shape: WordShape): Speller {
  const { language, wordLength, maxWordLength = wordLength } = shape;
  const alphabet = new Set(language.alphabet);
  const plainLetters = [...alphabet].filter((letter) => !(letter in language.fold));
  const codePoints = plainLetters.map((letter) => `\\u{${letter.codePointAt(0)!.toString(16)}}`);
  // Most words need no case mapping or folding, which would be most of a long import's time.
  const plain = new RegExp(`^[${codePoints.join('')}]{${wordLength},${maxWordLength}}$`, 'u');

  const played = (word: string): string => (plain.test(word) ? word : foldWord(word, language));

  function fault(text: string): SpellingFault | undefined {
    if (plain.test(text)) return undefined;
    if (/\s/.test(text)) return { code: 'several-words' };
    const letters = [...played(text)];
    const stranger = letters.find((letter) => !alphabet.has(letter));
    if (stranger) return { code: 'stray-letter', letter: stranger };
    const { length } = letters;
    return length < wordLength || length > maxWordLength
      ? { code: 'wrong-length', length }
      : undefined;
  }

  return {
    wordLength,
    maxWordLength,
    language,
    shown: (text) => (plain.test(text) ? text : foldWord(text, { ...language, fold: {} })),
    played,
    fault,
    fits: (text) => !fault(text),
  };
}
