import type { Day } from './calendar.ts';
import { hasResult, type CatalogEntry } from './catalog-entry.ts';
import { openDay } from './day-window.ts';
import { isOver, type Round } from './round.ts';
import { streaks, type Streaks } from './streaks.ts';

/** A player's record in one game. Only `others` counts more than the daily rounds. */
export interface GameRecord extends Streaks {
  played: number;
  /** The mean share of a perfect score. */
  average: number;
  others: number;
}

/** Late rounds neither make nor mend a streak. `open` is the earliest day still in play. */
export function dailyStreaks(
  daily: readonly Pick<Round, 'key' | 'status' | 'tags'>[],
  open: Day,
  byPlaying = false,
): Streaks {
  const counted = daily.filter((round) => isOver(round) && !round.tags.includes('late'));
  const days = (kept: boolean): Day[] =>
    counted.filter(({ status }) => (status === 'won' || byPlaying) === kept).map(({ key }) => key);
  return streaks(days(true), days(false), open);
}

export function streaksOf(entry: CatalogEntry, rounds: readonly Round[], now: Date): Streaks {
  const daily = rounds.filter(({ mode }) => mode === 'daily');
  const open = openDay(now, (day) => daily.find(({ key }) => key === day));
  return dailyStreaks(daily, open, entry.streakByPlaying);
}

export function recordOf(entry: CatalogEntry, rounds: readonly Round[], now: Date): GameRecord {
  const scored = rounds.filter((round) => hasResult(entry, round));
  const daily = scored.filter(({ mode }) => mode === 'daily');
  const shares = daily.map(({ score, outOf }) => Math.min(1, score / outOf));
  return {
    ...streaksOf(entry, rounds, now),
    played: daily.length,
    average: shares.reduce((sum, share) => sum + share / shares.length, 0),
    others: scored.length - daily.length,
  };
}
