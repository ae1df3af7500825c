import { createHash, randomInt } from 'node:crypto';

/** Without those that are misread for each other, and without vowels, so that no code spells a word. */
const LETTERS = '23456789BCDFGHJKMNPQRSTVWXZ';

/** A code that a person can read out and type. */
export const randomCode = (length: number): string =>
  Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join('');

/** A code as it was made, however it was typed. */
export const tidyCode = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex');
