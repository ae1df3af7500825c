import * as v from 'valibot';
import { unescaped } from '../../../core/address.ts';
import { attempt } from '../../../core/attempt.ts';
import { addDays, isDay, type Day } from '../../../core/calendar.ts';
import { between } from '../../../core/schema.ts';
import type { Figures } from './carry.ts';

// The shapes that are read are listed in docs/players/history.md.

export const PASTE_LIMIT = 500_000;

/** The day of Wordle 0, from which `lastWonDayOffset` counts. */
const WORDLE_EPOCH = '2021-06-19';

/** Too large a figure still reaches the form, which says so. */
const count = between(0, 1e9);
const totals = {
  gamesPlayed: count,
  gamesWon: count,
  guesses: v.optional(v.record(v.string(), count)),
};
const runs = {
  currentStreak: count,
  maxStreak: count,
  lastWonDayOffset: v.optional(v.unknown()),
  lastCompletedPrintDate: v.optional(v.unknown()),
};
const together = v.object({ ...totals, ...runs });
const apart = v.object({ totalStats: v.object(totals), calculatedStats: v.object(runs) });

type Statistics = v.InferOutput<typeof together>;

/** JSON amid other text, such as a console's quotes or an address, or quoted as JSON again. */
function jsonIn(text: string): unknown {
  const braced = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  return (
    attempt(() => JSON.parse(text)) ??
    attempt(() => JSON.parse(braced)) ??
    attempt(() => JSON.parse(unescaped(/%7B.*/i.exec(text)?.[0] ?? '')))
  );
}

/** Every object within `root`, the outermost first. */
function objectsIn(root: unknown): object[] {
  const found: object[] = [];
  const queue = [root];
  for (const value of queue) {
    if (typeof value === 'string' && value.startsWith('{'))
      queue.push(attempt(() => JSON.parse(value)));
    if (typeof value !== 'object' || value === null) continue;
    found.push(value);
    for (const inner of Object.values(value)) queue.push(inner);
  }
  return found;
}

/** An account has both forms, and its screen shows the newer. Of the older, the fullest is in use. */
function statisticsIn(objects: object[]): Statistics | undefined {
  const newer = objects.find((object) => v.is(apart, object));
  if (newer) {
    const { totalStats, calculatedStats } = v.parse(apart, newer);
    return { ...totalStats, ...calculatedStats };
  }
  return objects
    .filter((object) => v.is(together, object))
    .map((object) => v.parse(together, object))
    .sort((a, b) => b.gamesPlayed - a.gamesPlayed)[0];
}

export type Pasted =
  | (Omit<Figures, 'lastDay'> & { lastDay?: Day })
  | { fault: 'tooLong' | 'notJson' | 'noStatistics' };

export function readWordleStatistics(text: string): Pasted {
  if (text.length > PASTE_LIMIT) return { fault: 'tooLong' };
  const data = jsonIn(text.trim());
  if (data === undefined) return { fault: 'notJson' };
  const found = statisticsIn(objectsIn(data));
  if (!found) return { fault: 'noStatistics' };
  const { guesses, currentStreak, lastWonDayOffset: offset, lastCompletedPrintDate: date } = found;
  // With no streak, the last win was not the last game.
  const lastWon =
    currentStreak > 0 && v.is(between(1, 99_999), offset)
      ? addDays(WORDLE_EPOCH, offset)
      : undefined;
  return {
    played: found.gamesPlayed,
    won: found.gamesWon,
    current: currentStreak,
    best: found.maxStreak,
    lastDay: isDay(date) ? date : lastWon,
    distribution: guesses ? [1, 2, 3, 4, 5, 6].map((n) => guesses[n] ?? 0) : [],
  };
}
