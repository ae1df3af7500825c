import fc from 'fast-check';

export const SEEDED = { seed: 359, numRuns: 300 };

export const wordOf = (alphabet, length = 5) =>
  fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length });

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Few letters, so that repeats are common. */
export const crowdedWord = wordOf('abcd');
