import { dictionaryUrl, scheduleUrl } from 'virtual:word-files';
import type { Schedule } from '../../core/schedule.ts';

const FETCH_LIMIT_MS = 20_000;

/** Fetches once, and again after a failure. JSON, so that a cut-off file cannot pass for whole. */
export function fetchOnce<T>(url: string): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= fetch(url, { signal: AbortSignal.timeout(FETCH_LIMIT_MS) })
      .then((response) => (response.ok ? response.json() : Promise.reject(new Error(url))))
      .catch((error: unknown) => {
        loading = undefined;
        throw error;
      }));
}

export const loadSchedule: () => Promise<Schedule> = fetchOnce(scheduleUrl);

/** Every accepted guess, as played and packed. */
export const loadPackedWords: () => Promise<string> = fetchOnce(dictionaryUrl);
