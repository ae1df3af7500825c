import type { Random } from '../../../core/random.ts';

/** One of `items`, each as likely as its weight. */
export function pickWeighted<T>(
  items: readonly T[],
  weightOf: (item: T) => number,
  random: Random,
): T {
  const weights = items.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, index) => (left -= weights[index]!) < 0) ?? items.at(-1)!;
}
