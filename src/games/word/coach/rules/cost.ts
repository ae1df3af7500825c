/**
 * The guesses that a plan takes, summed over every possible answer, plus `LOSS` for each answer
 * that it fails to find. No saving in guesses outweighs one lost game.
 */
export type Cost = number;

export const LOSS = 2 ** 22;

/** No plan for `size` words costs less: one is guessed at once and the rest next. */
export function leastCost(size: number, tries: number): Cost {
  if (tries === 0) return size * LOSS;
  return tries === 1 ? size + (size - 1) * LOSS : 2 * size - 1;
}

/** A charge beyond `leastCost` for a large group. It only orders the search. */
export const likelyExcess = (size: number): number =>
  size < 3 ? 0 : 0.015 * (size - 2) + 0.008 * size * Math.log(size / 2) ** 2;

export interface Outlook {
  /** The mean guesses to go, this one included. A lost game counts one more than it had. */
  guesses: number;
  /** From 0 to 1. */
  winChance: number;
}

export function outlookOf(cost: Cost, size: number): Outlook {
  const lost = Math.floor(cost / LOSS);
  return { guesses: ((cost % LOSS) + lost) / size, winChance: 1 - lost / size };
}
