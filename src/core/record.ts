import { addDays, type Day } from './calendar.ts';
import type { Carried } from './carried.ts';
import { hasResult, type CatalogEntry } from './catalog-entry.ts';
import { openDay } from './day-window.ts';
import { withoutGaps } from './event-slot.ts';
import { isOver, type Round } from './round.ts';
import { streaks, type Streaks } from './streaks.ts';

/** A player's record in one game. Only `others` counts more than the daily rounds. */
export interface GameRecord extends Streaks {
  played: number;
  /** The mean share of a perfect score. */
  average: number;
  others: number;
}

/**
 * Late rounds neither make nor mend a streak. `open` is the earliest day still in play. A carried
 * streak is so many won days that end on its last day, so a day won in both games counts once.
 */
export function dailyStreaks(
  daily: readonly Pick<Round, 'key' | 'status' | 'tags'>[],
  open: Day,
  byPlaying = false,
  carried?: Carried,
): Streaks {
  const counted = daily.filter((round) => isOver(round) && !round.tags.includes('late'));
  const days = (kept: boolean): Day[] =>
    counted.filter(({ status }) => (status === 'won' || byPlaying) === kept).map(({ key }) => key);
  const brought = Array.from({ length: carried?.current ?? 0 }, (_, back) =>
    addDays(carried!.lastDay, -back),
  );
  const { current, best } = streaks([...brought, ...days(true)], days(false), open);
  return { current, best: Math.max(best, carried?.best ?? 0) };
}

export function streaksOf(
  entry: CatalogEntry,
  rounds: readonly Round[],
  now: Date,
  carried?: Carried,
): Streaks {
  const daily = rounds.filter(({ mode }) => mode === 'daily');
  const open = openDay(now, (day) => daily.find(({ key }) => key === day));
  const { slot, streakByPlaying } = entry;
  if (!slot) return dailyStreaks(daily, open, streakByPlaying, carried);
  const closed = daily.map((round) => ({ ...round, key: withoutGaps(slot, round.key) }));
  return dailyStreaks(closed, withoutGaps(slot, open), streakByPlaying);
}

/** A whole percentage, in which 100 and 0 are kept for all and for none. */
export function winRate(won: number, played: number): number {
  const rounded = Math.round((100 * won) / (played || 1));
  return Math.min(Math.max(rounded, Math.min(won, 1)), won < played ? 99 : 100);
}

/** The mean share of a perfect score. */
export const meanShare = (rounds: readonly Round[]): number =>
  rounds.reduce((sum, { score, outOf }) => sum + Math.min(1, score / outOf) / rounds.length, 0);

export function recordOf(entry: CatalogEntry, rounds: readonly Round[], now: Date): GameRecord {
  const scored = rounds.filter((round) => hasResult(entry, round));
  const daily = scored.filter(({ mode }) => mode === 'daily');
  return {
    ...streaksOf(entry, rounds, now),
    played: daily.length,
    average: meanShare(daily),
    others: scored.length - daily.length,
  };
}
