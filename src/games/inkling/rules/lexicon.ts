import { unpackWords } from '../../../core/word-pack.ts';
import { uninflected } from './stems.ts';

/** The file that scripts/inkling/lexicon.ts writes. */
export interface PackedLexicon {
  /** The words that are in no family, less their regular inflections, by `packWords`. */
  words: string;
  /** A root and the words made from it, in which `~` stands for the root: `spot ~ty sun~`. */
  families: string[];
}

/** Which words are real, and which are made from which. */
export interface Lexicon {
  has(word: string): boolean;
  /** The word itself, and each word that it is made from: `spotty` gives spot, `window` no wind. */
  roots(word: string): string[];
}

export function openLexicon(packed: PackedLexicon): Lexicon {
  const words = new Set(unpackWords(packed.words));
  const parents = new Map<string, string[]>();
  for (const family of packed.families) {
    const [root, ...members] = family.split(' ');
    for (const member of members) {
      const word = member.replace('~', root!);
      words.add(word);
      parents.set(word, [...(parents.get(word) ?? []), root!]);
    }
  }
  const parentsOf = (word: string): string[] =>
    words.has(word)
      ? (parents.get(word) ?? [])
      : uninflected(word)
          .filter((base) => words.has(base))
          .slice(0, 1);
  return {
    has: (word) => words.has(word) || parentsOf(word).length > 0,
    roots(word) {
      const found = new Set([word]);
      for (const each of found) for (const parent of parentsOf(each)) found.add(parent);
      return [...found];
    },
  };
}
