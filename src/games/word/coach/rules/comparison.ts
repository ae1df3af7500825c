import { CLEARLY_SAFER, type ReviewEntry } from './review.ts';
import { TOP_SCORE } from './scores.ts';

/** How a guess stands beside the coach's pick: in chances of winning, or in mean guesses to go. */
export type Comparison =
  { kind: 'asGood' } | { kind: 'chances' | 'toGo'; pick: number; played: number };

/** Null when the figures would add nothing, or would not fit the game. */
export function compare(entry: ReviewEntry, triesLeft: number): Comparison | null {
  const { guess, skill, expected, before, remark } = entry;
  if (!expected || guess === entry.pick || remark.kind === 'surprise') return null;
  if (skill === TOP_SCORE) return { kind: 'asGood' };
  const { pick, played } = expected;
  if (pick.winChance - played.winChance > CLEARLY_SAFER) {
    return { kind: 'chances', pick: pick.winChance, played: played.winChance };
  }
  // A mean counts a lost game as one more guess, which the player does not have.
  if (before.count === 1 || played.guesses > triesLeft) return null;
  return played.guesses - pick.guesses >= 0.01
    ? { kind: 'toGo', pick: pick.guesses, played: played.guesses }
    : null;
}
