import type { RingPuzzle } from '../../games/ring/rules/puzzle.ts';
import fives from './puzzles-5.json';
import sixes from './puzzles-6.json';
import sevens from './puzzles-7.json';

/** The rings that rooms deal. No page may import them. */
export const roomRings = [...fives, ...sixes, ...sevens] as RingPuzzle[];
