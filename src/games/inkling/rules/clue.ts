import { plain } from '../../../core/disguises.ts';

export const LONGEST_CLUE = 60;

export const CONSTRAINTS = ['no-vowels', 'one-word', 'twenty'] as const;
export type Constraint = (typeof CONSTRAINTS)[number];

export const longestClue = (constraint?: Constraint): number =>
  constraint === 'twenty' ? 20 : LONGEST_CLUE;

/** A clue as it is counted and shown: one space between words, and none at the ends. */
export const tidy = (clue: string): string => clue.normalize('NFKC').replace(/\s+/g, ' ').trim();

export const lengthOf = (clue: string): number => [...tidy(clue)].length;

/** A clue as it is compared: lower case, without accents, and with a phone's curly signs straight. */
export const normalised = (clue: string): string =>
  tidy(plain(clue.replace(/[‘’`´]/g, "'").replace(/[“”]/g, '"').replace(/[‐-―]/g, '-')));

/** The words of a clue, less the endings of `cat's` and `she'll`. */
export const wordsOf = (clue: string): string[] =>
  normalised(clue)
    .replace(/(?<=[a-z])(?:'(?:s|ll|d|re|ve|m)|n't)\b/g, '')
    .match(/[a-z\d]+/g) ?? [];
