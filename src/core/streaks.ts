import { addDays, type Day } from './calendar.ts';

export interface Streaks {
  current: number;
  best: number;
}

/**
 * Runs of consecutive won days. Days from `openFrom` on can still be won, so
 * they end no streak while unplayed.
 */
export function streaks(won: Iterable<Day>, lost: Iterable<Day>, openFrom: Day): Streaks {
  let best = 0;
  let run = 0;
  let next: Day | undefined;
  for (const day of [...new Set(won)].sort()) {
    run = day === next ? run + 1 : 1;
    best = Math.max(best, run);
    next = addDays(day, 1);
  }
  const unbroken = next !== undefined && next >= openFrom && ![...lost].some((day) => day >= next);
  return { current: unbroken ? run : 0, best };
}
