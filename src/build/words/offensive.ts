import { isOffensiveWord } from '../../core/offensive.ts';
import type { Speller } from '../../maker/spelling.ts';
import { unkindWords } from './packs.ts';

/** Stricter than the test for a friend's word: an answer is put before everybody. */
export async function offensiveTest(speller: Speller): Promise<(word: string) => boolean> {
  const unkind = await unkindWords(speller);
  return (word) => unkind.has(word) || isOffensiveWord(word, speller.language.code);
}
