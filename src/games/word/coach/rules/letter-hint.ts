import type { Clue } from '../../rules/clues.ts';

/** A letter of the answer; with its place only once every letter has been found. */
export interface LetterHint {
  letter: string;
  index: number | null;
}

/** Something true of the answer that no clue has shown; null when every tile has been set. */
export function letterHint(clues: readonly Clue[], answer: string): LetterHint | null {
  const letters = [...answer];
  const unseen = letters.find((letter) => !clues.some(({ guess }) => guess.includes(letter)));
  if (unseen) return { letter: unseen, index: null };
  const index = letters.findIndex((_, at) => !clues.some(({ marks }) => marks[at] === 'set'));
  return index < 0 ? null : { letter: letters[index]!, index };
}

export const fitsHint = (word: string, { letter, index }: LetterHint): boolean =>
  index === null ? word.includes(letter) : [...word][index] === letter;
