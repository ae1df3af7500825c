import { addDays } from '../../src/core/calendar.ts';
import { MISSES } from './game.ts';

/** A finished word game as the store keeps it. */
export function wordRound(mode, key, answer, guessCount = 3, rest = {}) {
  const startedAt = mode === 'daily' ? Date.parse(`${key}T09:00:00Z`) : 1_790_000_000_000;
  const lost = guessCount === null;
  return {
    game: 'word',
    mode,
    key,
    puzzle: { answer },
    moves: lost ? MISSES : [...MISSES.slice(0, guessCount - 1), answer],
    limit: 6,
    status: lost ? 'lost' : 'won',
    tags: [],
    startedAt,
    finishedAt: startedAt + 120_000,
    ...rest,
  };
}

/** `count` days of wins that end on `lastDay`. */
export const dailyWins = (count, lastDay, answerOf = () => 'maple') =>
  Array.from({ length: count }, (_, back) => addDays(lastDay, -back)).map((day, back) =>
    wordRound('daily', day, answerOf(day), 2 + (back % 5)),
  );

/** Writes raw values into the site's database, by key. The page must be on the site's origin. */
export function putRecords(page, records, id = 'tessera') {
  return page.evaluate(
    ([name, json]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => opening.result.createObjectStore('records');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('records', 'readwrite');
          for (const [key, value] of Object.entries(JSON.parse(json))) {
            transaction.objectStore('records').put(value, key);
          }
          transaction.oncomplete = () => resolve(opening.result.close());
        };
      }),
    [id, JSON.stringify(records)],
  );
}

export const putRounds = (page, rounds) =>
  putRecords(
    page,
    Object.fromEntries(
      rounds.map((data) => [`round/${data.game}/${data.mode}/${data.key}`, { v: 1, rev: 1, data }]),
    ),
  );

/** Every raw value in the site's database, by key. */
export function storedRecords(page, id = 'tessera') {
  return page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => opening.result.createObjectStore('records');
        opening.onsuccess = () => {
          const store = opening.result.transaction('records').objectStore('records');
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          values.onsuccess = () => {
            opening.result.close();
            resolve(Object.fromEntries(keys.result.map((key, n) => [key, values.result[n]])));
          };
        };
      }),
    id,
  );
}
