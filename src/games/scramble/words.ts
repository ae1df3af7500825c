import { unpackWords } from '../../core/word-pack.ts';
import packs from './data/words.json';

/** The everyday words that some day's letters can make, commonest first. */
export const everydayWords: string[] = packs.flatMap(unpackWords);
