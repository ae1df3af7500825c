import { brand } from 'virtual:brand';
import { foldWord } from '../../core/language.ts';
import type { Schedule } from '../../core/schedule.ts';
import { unpackWords, wordLookup } from '../../core/word-pack.ts';
import { loadPackedWords, loadSchedule } from './list-files.ts';
import type { WordData } from './rules/game.ts';

let dictionary: string[] | undefined;

/** Every accepted guess, in order. */
export const loadDictionary = async (): Promise<string[]> =>
  (dictionary ??= unpackWords(await loadPackedWords()));

/** What the rules look up, as far as it has arrived. */
export const lists: { schedule?: Schedule; isAccepted?(word: string): boolean } = {};

/** Fetches what is missing, and resolves whether or not it came. */
export const loadLists = (): Promise<unknown> =>
  Promise.allSettled([
    loadSchedule().then((schedule) => (lists.schedule = schedule)),
    loadPackedWords().then((packed) => (lists.isAccepted ??= wordLookup(packed))),
  ]);

/** Without the dictionary the answers still make a playable game. */
export function wordData(): WordData {
  const { schedule = { startDate: brand.startDate, words: [] }, isAccepted } = lists;
  const isAnswer = (word: string): boolean =>
    schedule.words.some((shown) => foldWord(shown, brand.language) === word);
  return { ...brand, schedule, isWord: isAccepted ?? isAnswer };
}
