import { readFileSync } from 'node:fs';
import { wordsOf } from '../../src/games/inkling/rules/clue.ts';
import { hasVowel, uninflected } from '../../src/games/inkling/rules/stems.ts';
import { DIALECTS, scowl } from '../words/sources.ts';
import { readPool } from './files.ts';
import { hubFile } from './teacher.ts';
import type { Meaning } from './wordnet.ts';

/** Short forms that are words in their own right, and not others with the vowels left out. */
const INITIALS = 'bbc bmw cd dc dvd hp jfk kg cm mm ml mph mrs nyc nz pm rpm sms vhs vw wwf www';

/**
 * The words that the guesser reads, the commonest first: the pool, its descriptions, SCOWL, the
 * sentence model's whole words and WordNet's names. A regular inflection is left to its stem.
 */
export async function chooseVocabulary(meanings: Map<string, Meaning[]>): Promise<string[]> {
  const pool = readPool();
  const uses = new Map<string, number>();
  for (const word of [...pool.values()].flat().flatMap(wordsOf))
    uses.set(word, (uses.get(word) ?? 0) + 1);
  const pieces = readFileSync(await hubFile('vocab.txt'), 'utf8').split('\n');
  const dictionary = scowl(55, DIALECTS);
  const all = new Set([
    ...pool.keys(),
    ...[...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!),
    ...dictionary.filter((word) => /[aeiouy]/.test(word)),
    ...pieces.filter((piece) => /^([a-z]|\d+s?)$/.test(piece) || (/^[a-z]{3,}$/.test(piece) && hasVowel(piece))),
    ...[...meanings].filter(([word, [first]]) => first!.isInstance && hasVowel(word)).map(([word]) => word),
    ...`${INITIALS} uk eu la`.split(' '),
  ]);
  const stems = new Set([...dictionary, ...pool.keys()]);
  const isOwnWord = (word: string): boolean =>
    pool.has(word) || !!meanings.get(word)?.some(({ part }) => part !== 'v');
  return [...all].filter(
    (word) => isOwnWord(word) || !uninflected(word).some((base) => stems.has(base) && all.has(base)),
  );
}
