// Puts games straight into a browser's database, for tests and benchmarks.
import type { Page } from '@playwright/test';
import { addDays, type Day } from '../src/core/calendar.ts';
import { upgradeRound, type Format1Round } from '../src/core/format-1.ts';
import type { Round } from '../src/core/round.ts';
import { upgradeHunt } from '../src/games/hunt/rules/format-1.ts';
import { rules as margin, upgradeMargin } from '../src/games/margin/rules/margin.ts';
import { rules as scramble } from '../src/games/scramble/rules/game.ts';
import { rules as spellbound } from '../src/games/spellbound/rules/game.ts';
import { upgradeWord } from '../src/games/word/rules/format-1.ts';
import { rules as word } from '../src/games/word/rules/game.ts';
import { MISSES } from './built-site.ts';

/** A finished word game, in the short form that format 1 had. */
export function wordRound(
  mode: string,
  key: string,
  answer: string,
  guessCount: number | null = 3,
  rest: Partial<Format1Round> = {},
): Format1Round {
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
export const dailyWins = (
  count: number,
  lastDay: Day,
  answerOf: (day: Day) => string = () => 'maple',
): Format1Round[] =>
  Array.from({ length: count }, (_, back) => addDays(lastDay, -back)).map((day, back) =>
    wordRound('daily', day, answerOf(day), 2 + (back % 5)),
  );

/** Writes raw values into the site's database, by key. The page must be on the site's origin. */
export function putRecords(page: Page, records: object, id = 'tessera'): Promise<void> {
  return page.evaluate(
    ([name, json]) =>
      new Promise<void>((resolve, reject) => {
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
    [id, JSON.stringify(records)] as const,
  );
}

// Not the catalog, whose imports of JSON Playwright's loader cannot follow.
const GAMES = [
  { rules: word, upgrade: upgradeWord(6) },
  { rules: spellbound, upgrade: upgradeHunt },
  { rules: scramble, upgrade: upgradeHunt },
  { rules: margin, upgrade: upgradeMargin },
];

/** A round as the store keeps it. */
export const asLog = (round: Format1Round): Round =>
  upgradeRound(
    GAMES.find(({ rules }) => rules.id === round.game)!,
    round,
  )!;

export const putRounds = (page: Page, rounds: (Round | Format1Round)[]): Promise<void> =>
  putRecords(
    page,
    Object.fromEntries(
      rounds.map((round) => [
        `log/${round.game}/${round.mode}/${round.key}`,
        { v: 1, rev: 1, data: 'turns' in round ? round : asLog(round) },
      ]),
    ),
  );
