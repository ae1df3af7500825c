import { seededRandom, shuffled } from '../../../core/random.ts';
import type { RingPuzzle } from './puzzle.ts';

/** A ring that is not among the `recent` ids, latest first; failing that, the one had longest ago. */
export function pickRing(
  bank: readonly RingPuzzle[],
  seed: string,
  recent: readonly string[],
): RingPuzzle {
  const age = ({ id }: RingPuzzle): number =>
    recent.includes(id) ? recent.indexOf(id) : recent.length;
  return shuffled(bank, seededRandom(seed)).reduce((best, ring) =>
    age(ring) > age(best) ? ring : best,
  );
}
