import alea from 'seedrandom/lib/alea.js';

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same sequence for a seed in Node and in every browser. */
export const seededRandom = (seed: string): Random => alea(seed);

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
