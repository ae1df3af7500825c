import { unpackWords } from '../../core/word-pack.ts';
import packs from './data/words.json';
import { indexWords, type WordIndex } from './rules/boards.ts';

const tiers = packs.map(unpackWords);

export const wordIndex: WordIndex = indexWords(tiers.flat());

/** 0 for the commonest words. A word that has left the list ranks with the rarest. */
export function tierOf(word: string): number {
  return tiers.findIndex((tier, at) => at === tiers.length - 1 || tier.includes(word));
}
