import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packWords, unpackWords } from '../../core/word-pack.ts';
import { baseLanguage } from '../../maker/brand/languages.ts';
import { createSpeller, type WordShape } from '../../maker/spelling.ts';
import { packageRoot } from '../package-root.ts';
import { packDictionary } from './packs.ts';

const LENGTHS = [3, 4, 5, 6, 7, 8, 9];

/** Whole up to nine letters. Beyond that it has only what a hunt's board can spell. */
const HUNT_LIST = join(packageRoot, 'src/games/hunt/data/accepted.txt');

/** The language's packed dictionary at each length that has one, apart from the game's own. */
export async function otherDictionaries({
  language,
  wordLength,
}: WordShape): Promise<Record<number, string>> {
  const isEnglish = baseLanguage(language.code) === 'en';
  const hunted = isEnglish ? unpackWords(await readFile(HUNT_LIST, 'utf8')) : [];
  const dictionaries: Record<number, string> = {};
  for (const length of LENGTHS.filter((length) => length !== wordLength)) {
    const speller = createSpeller({ language, wordLength: length });
    const own = await packDictionary(speller);
    const words = own.length > 0 ? own : hunted.filter((word) => word.length === length);
    if (words.length > 0) dictionaries[length] = packWords(words.map(speller.played));
  }
  return dictionaries;
}
