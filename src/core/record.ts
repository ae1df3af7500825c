import type { Day } from './calendar.ts';
import { resultOf, type CatalogEntry } from './catalog-entry.ts';
import type { Round } from './round.ts';
import { streaks, type Streaks } from './streaks.ts';

/** A player's record in one game. Only `others` counts more than the daily rounds. */
export interface GameRecord extends Streaks {
  played: number;
  /** The mean share of a perfect score. */
  average: number;
  others: number;
}

export function recordOf(entry: CatalogEntry, rounds: readonly Round[], today: Day): GameRecord {
  const scored = rounds.filter((round) => resultOf(round));
  const daily = scored.filter(({ mode }) => mode === 'daily');
  const finished = daily.filter(({ status }) => status !== 'playing');
  const days = (kept: boolean): Day[] =>
    finished
      .filter(({ status }) => (status === 'won' || entry.streakByPlaying === true) === kept)
      .map(({ key }) => key);
  const shares = daily.map(({ score = 0, outOf }) => Math.min(1, score / outOf!));
  return {
    ...streaks(days(true), days(false), today),
    played: daily.length,
    average: shares.reduce((sum, share) => sum + share / shares.length, 0),
    others: scored.length - daily.length,
  };
}
