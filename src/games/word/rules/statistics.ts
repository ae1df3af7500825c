import type { Day } from '../../../core/calendar.ts';
import type { Status } from '../../../core/round.ts';
import { streaks, type Streaks } from '../../../core/streaks.ts';
import type { Mode, WordRound } from './game.ts';

/** A game as Stats sees it, real or sample. */
export interface Outcome {
  mode: Mode;
  key: string;
  status: Status;
  guessCount: number;
  late: boolean;
  sample: boolean;
  startedAt: number;
}

export interface Summary {
  played: number;
  won: number;
  /** A whole percentage. */
  winRate: number;
  /** Wins in one guess, in two, and so on. */
  distribution: number[];
}

export const outcomeOf = ({ mode, key, status, moves, tags, startedAt }: WordRound): Outcome => ({
  mode: mode as Mode,
  key,
  status,
  guessCount: moves.length,
  late: tags.includes('late'),
  sample: false,
  startedAt,
});

export function summarise(outcomes: readonly Outcome[], tries: number): Summary {
  const finished = outcomes.filter(({ status }) => status !== 'playing');
  const wins = finished.filter(({ status }) => status === 'won');
  const distribution = new Array<number>(tries).fill(0);
  for (const { guessCount } of wins) distribution[Math.min(guessCount, tries) - 1]!++;
  const winRate = Math.round((100 * wins.length) / (finished.length || 1));
  return { played: finished.length, won: wins.length, winRate, distribution };
}

/** Late games neither make nor mend a streak. `openDay` is the earliest day still in play. */
export function dailyStreaks(dailies: readonly Outcome[], openDay: Day): Streaks {
  const days = (wanted: Status): Day[] =>
    dailies.filter(({ status, late }) => status === wanted && !late).map(({ key }) => key);
  return streaks(days('won'), days('lost'), openDay);
}

/** Wins in a row, for games that belong to no day. */
export function winningRuns(outcomes: readonly Outcome[]): Streaks {
  let current = 0;
  let best = 0;
  for (const { status } of [...outcomes].sort((a, b) => a.startedAt - b.startedAt)) {
    if (status !== 'playing') current = status === 'won' ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

export interface Standing {
  rank: number;
  wins: number;
  /** Guesses a win. */
  average: number;
}

/** Most wins first, then fewest guesses. Ties share a rank. */
export function standings<P extends { games: readonly Outcome[] }>(players: P[]): (P & Standing)[] {
  const scored = players.map((player) => {
    const won = player.games.filter(({ status }) => status === 'won');
    const guesses = won.reduce((sum, { guessCount }) => sum + guessCount, 0);
    return { ...player, wins: won.length, average: guesses / (won.length || 1) };
  });
  const order = (a: Omit<Standing, 'rank'>, b: Omit<Standing, 'rank'>): number =>
    b.wins - a.wins || a.average - b.average;
  return scored
    .sort(order)
    .map((row) => ({ ...row, rank: scored.findIndex((other) => order(other, row) === 0) + 1 }));
}
