import { brand } from 'virtual:brand';
import { dictionaryUrls } from 'virtual:other-lengths';
import { foldWord } from '../../core/language.ts';
import type { Schedule } from '../../core/schedule.ts';
import { unpackWords, wordLookup } from '../../core/word-pack.ts';
import { serviceWorkers } from '../../ui/loading.ts';
import { fetchOnce, loadPackedWords, loadSchedule } from './list-files.ts';
import type { WordData } from './rules/game.ts';

let dictionary: string[] | undefined;

/** Every accepted guess, in order. */
export const loadDictionary = async (): Promise<string[]> =>
  (dictionary ??= unpackWords(await loadPackedWords()));

/** What the rules look up, as far as it has arrived. */
export const lists: { schedule?: Schedule; isAccepted?(word: string): boolean } = {};

/** The dictionaries at other lengths than a game's only one, each fetched when a board needs it. */
const others = new Map<number, { load(): Promise<string>; has?(word: string): boolean }>(
  Object.entries(dictionaryUrls).map(([length, url]) => [+length, { load: fetchOnce(url!) }]),
);

/** Where the language has none, a board accepts any letters. */
export const hasDictionary = (length: number): boolean =>
  length === brand.wordLength || others.has(length);

/** Whether a word may be guessed; nothing until the dictionaries that decide it have arrived. */
export function isListed(word: string): boolean | undefined {
  if (!hasDictionary(word.length)) return true;
  const [own, other] = [lists.isAccepted?.(word), others.get(word.length)];
  return own === false && other ? other.has?.(word) : own;
}

/** A first visit fetches its day's dictionary before there is a service worker to keep it. */
function keepForOffline(url: string): void {
  const workers = serviceWorkers();
  const fetchAgain = (): void => void fetchOnce(url)().catch(() => {});
  if (!workers?.controller)
    workers?.addEventListener('controllerchange', fetchAgain, { once: true });
}

async function loadOther(length: number): Promise<void> {
  const other = others.get(length);
  if (WORDS.varyInLength && other && !other.has) keepForOffline(dictionaryUrls[length]!);
  if (other) other.has ??= wordLookup(await other.load());
}

/** Fetches what a board of this length is missing, and resolves whether or not it came. */
export const loadLists = (length = brand.wordLength): Promise<unknown> =>
  Promise.allSettled([
    loadSchedule().then((schedule) => (lists.schedule = schedule)),
    loadPackedWords().then((packed) => (lists.isAccepted ??= wordLookup(packed))),
    loadOther(length),
  ]);

/** Without the dictionary the answers still make a playable game. */
export function wordData(): WordData {
  const { schedule = { startDate: brand.startDate, words: [] } } = lists;
  const isAnswer = (word: string): boolean =>
    schedule.words.some((shown) => foldWord(shown, brand.language) === word);
  return { ...brand, schedule, isWord: (word) => isListed(word) ?? isAnswer(word) };
}
