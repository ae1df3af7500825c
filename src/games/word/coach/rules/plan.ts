import { LOSS } from './cost.ts';
import type { Choice, Search } from './search.ts';

/** How hard to search. Work is counted, not timed, so every device reaches the same result. */
export interface Effort {
  /** The most guesses to try at each step. */
  width: number;
  /** In `Search.work`. The first, greedy pass is finished whatever it takes. */
  work: number;
  /** The work allowed instead while the best plan still loses a game. */
  rescue?: number;
}

/** With more words left than this, a review's search is kept short. */
export const ESTIMATE_ABOVE = 30;

/**
 * With this many answers, a first guess is priced as if only answers could follow it. That is
 * several times quicker, and raises every opener's price by much the same.
 */
export const PLENTY_OF_ANSWERS = 1000;

export const SUGGEST: Effort = { width: 256, work: 100e6 };
const REVIEW: Effort = { width: 16, work: 16e6 };
export const ESTIMATE: Effort = { width: 16, work: 4e6 };

export const reviewEffort = ({ count }: { count: number }): Effort =>
  count > ESTIMATE_ABOVE ? ESTIMATE : REVIEW;

/** The coach plays its picks, so it works longer on one that might lose. */
export const pickEffort = ({ count }: { count: number }): Effort =>
  count > ESTIMATE_ABOVE ? { ...ESTIMATE, rescue: 24e6 } : REVIEW;

export interface Plan extends Choice {
  /** False when the work ran out before the full width was searched. */
  complete: boolean;
}

/** Runs `pass` ever wider, each time to beat the last, until it is proved or the effort is spent. */
export function widen(
  search: Search,
  effort: Effort,
  pass: (limit: number, width: number) => Choice,
): Plan {
  search.startPass(1, Infinity);
  let best = pass(Infinity, 1);
  let width = 1;
  while (search.partial && width < effort.width) {
    const work = best.cost >= LOSS ? (effort.rescue ?? effort.work) : effort.work;
    // A pass takes more than all before it, so one that starts late would be wasted.
    if (search.work * 2 > work) return { ...best, complete: false };
    width *= 4;
    search.startPass(width, work);
    const found = pass(best.cost, width);
    if (found.cost < best.cost) best = found;
    if (search.partial && search.exhausted) return { ...best, complete: false };
  }
  return { ...best, complete: true };
}
