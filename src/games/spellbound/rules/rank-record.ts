import type { Round } from '../../../core/round.ts';
import { rankIndex, RANKS } from './ranks.ts';

/** How many of these boards stand at each rank. A board with no word found has none. */
export function boardsByRank(boards: readonly Pick<Round, 'score' | 'outOf'>[]): number[] {
  const ranks = boards
    .filter(({ score }) => score > 0)
    .map(({ score, outOf }) => rankIndex(score, outOf));
  return RANKS.map((_, index) => ranks.filter((rank) => rank === index).length);
}
