import type { Outlook } from './cost.ts';

export const TOP_SCORE = 99;

/**
 * 99 for a guess as good as the best, falling evenly to 0 for one that costs a whole guess more.
 * A guess that makes a win less likely keeps only that share of its score.
 */
export function skillOf(played: Outlook, best: Outlook): number {
  const extra = Math.min(Math.max(played.guesses - best.guesses, 0), 1);
  const safety = Math.min(played.winChance / best.winChance, 1);
  return Math.round(TOP_SCORE * (1 - extra) * safety);
}

/**
 * Among the possible answers that give the guess another outcome, the share for which it leaves
 * more words; an equal number counts half. Sizes are words left, 0 for a win.
 */
export function luckOf(left: number, outcomeSizes: readonly number[]): number {
  const others = [...outcomeSizes];
  if (others.includes(left)) others.splice(others.indexOf(left), 1);
  let worse = 0;
  let total = 0;
  for (const size of others) {
    const answers = Math.max(size, 1);
    total += answers;
    worse += size > left ? answers : size === left ? answers / 2 : 0;
  }
  return Math.round(TOP_SCORE * (total > 0 ? worse / total : 0.5));
}
