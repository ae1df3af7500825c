import fives from './puzzles/solo-5.json';
import sixes from './puzzles/solo-6.json';
import sevens from './puzzles/solo-7.json';
import type { RingPuzzle } from './rules/puzzle.ts';

/** The rings that ship with the site. Those of the rooms stay on the server. */
export const soloRings = [...fives, ...sixes, ...sevens] as RingPuzzle[];

/** A ring's number among those of its size, from 1. */
export const numberOf = ({ id, size }: RingPuzzle): number =>
  soloRings.filter((ring) => ring.size === size).findIndex((ring) => ring.id === id) + 1;

/** Its part of the address, such as `5-1`. */
export const slugOf = (ring: RingPuzzle): string => `${ring.size}-${numberOf(ring)}`;
