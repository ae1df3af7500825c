/** How a game's words are spelt and typed. */
export interface Language {
  /** A BCP 47 tag: it decides letter case, dates and numbers. */
  code: string;
  /** The letters that have a tile, in lower case and in order. */
  alphabet: string;
  /** The letters of each on-screen keyboard row. */
  keyboard: string[];
  /** Letters that are played as others, such as `á` as `a`. */
  fold: Record<string, string>;
}

/** Text as it is played: composed, in lower case and with folded letters replaced. */
export function foldWord(text: string, language: Pick<Language, 'code' | 'fold'>): string {
  const lower = text.normalize('NFC').toLocaleLowerCase(language.code);
  return [...lower].map((letter) => language.fold[letter] ?? letter).join('');
}

export function isSpeltWith(word: string, alphabet: string): boolean {
  return [...word].every((letter) => alphabet.includes(letter));
}

/** Typed in place of a letter that is not decided yet. */
export const BLANK = '_';
