import { isBarred } from 'virtual:family-safe';
import { wordLookup } from '../../../core/word-pack.ts';
import accepted from '../../hunt/data/accepted.txt?raw';
import type { LiveData } from '../rules/live.ts';
import { wordIndex } from '../words.ts';

/** For the server, which judges a live match's words. */
export const liveData = (): LiveData => ({
  index: wordIndex,
  isWord: wordLookup(accepted),
  isBarred,
});
