import { brand } from 'virtual:brand';
import { dictionaryUrl, scheduleUrl } from 'virtual:word-files';
import { foldWord } from '../../core/language.ts';
import type { WordPuzzle } from './rules/game.ts';
import type { Schedule } from '../../core/schedule.ts';
import { unpackWords } from './rules/word-pack.ts';

const FETCH_LIMIT_MS = 20_000;

/** Fetches once, and again after a failure. JSON, so that a cut-off file cannot pass for whole. */
function fetchOnce<T>(url: string, read: (json: never) => T): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= fetch(url, { signal: AbortSignal.timeout(FETCH_LIMIT_MS) })
      .then((response) => (response.ok ? response.json() : Promise.reject(new Error(url))))
      .then((json) => read(json as never))
      .catch((error: unknown) => {
        loading = undefined;
        throw error;
      }));
}

export const loadSchedule: () => Promise<Schedule> = fetchOnce(
  scheduleUrl,
  (json: Schedule) => json,
);

/** Every accepted guess, as played and in order. */
export const loadDictionary: () => Promise<string[]> = fetchOnce(dictionaryUrl, (packed: string) =>
  unpackWords(packed, brand.wordLength),
);

export function puzzleOf(shown: string): WordPuzzle {
  const answer = foldWord(shown, brand.language);
  return answer === shown ? { answer } : { answer, shown };
}
