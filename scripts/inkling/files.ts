import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const DATA = join(import.meta.dirname, '../../src/games/inkling/data');

/** The lines of a file in this folder, each a word and what follows its colon. */
function entries(path: string): [word: string, text: string][] {
  const lines = readFileSync(join(import.meta.dirname, path), 'utf8').matchAll(/^(\w+): (.+)/gm);
  return [...lines].map(([, word, text]) => [word!, text!]);
}

/** Phrases, the most obvious first, and after a semicolon some further single words. */
function phrasesIn(description: string): string[] {
  const [phrases, words] = description.split('; ');
  return [...phrases!.split(', '), ...(words?.split(' ') ?? [])];
}

/** Each word of the pool with its model-written description. */
export const readPool = (): Map<string, string[]> =>
  new Map(
    readdirSync(join(import.meta.dirname, 'pool'))
      .sort()
      .flatMap((file) => entries(`pool/${file}`))
      .map(([word, text]) => [word, phrasesIn(text)]),
  );

export interface Example {
  word: string;
  clue: string;
}

/**
 * Model-written clues. Only `tuning` may shape the guesser. The `blind` ones were written as a
 * player writes, with the blocked words in view and with no sight of the descriptions.
 */
export const readClues = (set: 'tuning' | 'held-out' | 'blind'): Example[] =>
  entries(`clues/${set}.txt`).flatMap(([word, text]) =>
    text.split('|').map((clue) => ({ word, clue })),
  );

/** The shipped model's parts, in order. */
export const readParts = (): Uint8Array[] =>
  readdirSync(DATA)
    .filter((name) => name.endsWith('.bin'))
    .sort()
    .map((name) => readFileSync(join(DATA, name)));
