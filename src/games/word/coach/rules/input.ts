import { isObject, isStrings } from '../../../../core/json.ts';
import type { Clue } from '../../rules/clues.ts';

/** Tidy lists, and readers that spell a caller's words as those lists do. `what` starts an error. */
export interface Input {
  answers: string[];
  guesses: string[];
  readWord(word: unknown, what: string): string;
  readWords(words: unknown, what: string): string[];
  readClues(clues: unknown): Clue[];
}

function listed(words: unknown, what: string): string[] {
  if (!isStrings(words)) throw new TypeError(`${what} must be an array of words.`);
  return words;
}

const isClue = (clue: unknown): clue is Clue =>
  isObject(clue) && typeof clue.guess === 'string' && Array.isArray(clue.marks);

/** Words are in lower case, unless every answer is in capitals. Blank lines are no words. */
export function readLists(lists?: { answers?: unknown; guesses?: unknown }): Input {
  const given = listed(lists?.answers, 'The answers');
  const inCapitals = !given.some((word) => /\p{Ll}/u.test(word));
  const tidy = (word: string): string =>
    (inCapitals ? word.toUpperCase() : word.toLowerCase()).trim().normalize();
  const readWords: Input['readWords'] = (words, what) =>
    listed(words, what).map(tidy).filter(Boolean);
  const answers = readWords(given, 'The answers');
  if (answers.length === 0) throw new RangeError('The coach needs at least one answer.');
  return {
    answers,
    guesses: readWords(lists?.guesses ?? [], 'The guesses'),
    readWords,
    readWord(word, what) {
      if (typeof word !== 'string') throw new TypeError(`${what} must be a word.`);
      return tidy(word);
    },
    readClues(clues) {
      if (!Array.isArray(clues) || !clues.every(isClue)) {
        throw new TypeError('The clues must be an array of { guess, marks }.');
      }
      return clues.map(({ guess, marks }) => ({ guess: tidy(guess), marks }));
    },
  };
}
