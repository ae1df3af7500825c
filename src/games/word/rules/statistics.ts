import type { Carried } from '../../../core/carried.ts';
import { winRate } from '../../../core/record.ts';
import type { Round } from '../../../core/round.ts';
import type { Streaks } from '../../../core/streaks.ts';

/** A game as Stats sees it, real or sample. Its score is its count of guesses. */
export type Outcome = Pick<Round, 'mode' | 'key' | 'status' | 'score' | 'tags' | 'startedAt'> & {
  sample?: true;
};

export interface Summary {
  played: number;
  won: number;
  /** A whole percentage. */
  winRate: number;
  /** Wins in one guess, in two, and so on. */
  distribution: number[];
}

export function summarise(outcomes: readonly Outcome[], tries: number, carried?: Carried): Summary {
  const finished = outcomes.filter(({ status }) => status !== 'playing');
  const wins = finished.filter(({ status }) => status === 'won');
  const distribution = new Array<number>(tries).fill(0);
  for (const { score } of wins) distribution[Math.min(score, tries) - 1]!++;
  carried?.distribution.forEach((count, at) => (distribution[Math.min(at, tries - 1)]! += count));
  const played = finished.length + (carried?.played ?? 0);
  const won = wins.length + (carried?.won ?? 0);
  return { played, won, winRate: winRate(won, played), distribution };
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
    const guesses = won.reduce((sum, { score }) => sum + score, 0);
    return { ...player, wins: won.length, average: guesses / (won.length || 1) };
  });
  const order = (a: Omit<Standing, 'rank'>, b: Omit<Standing, 'rank'>): number =>
    b.wins - a.wins || a.average - b.average;
  return scored
    .sort(order)
    .map((row) => ({ ...row, rank: scored.findIndex((other) => order(other, row) === 0) + 1 }));
}
