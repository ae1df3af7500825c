import * as v from 'valibot';
import type { EventDesign } from '../../../core/event-game.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { between } from '../../../core/schema.ts';

export const DAYS = 14;
export const ACROSS = 4;
export const POINTS = { piece: 7, match: 4, most: 25 };
/** The vault's door is a square with its top corners rounded off: a cell for each day. */
export const CELLS: number[] = [...Array(ACROSS ** 2).keys()].filter(
  (cell) => cell !== 0 && cell !== ACROSS - 1,
);

/** A piece is one of three stones, cut with one of three marks. */
export const stoneOf = (piece: number): number => piece % 3;
export const markOf = (piece: number): number => Math.floor(piece / 3);

export interface Move {
  piece: number;
  cell: number;
}

export interface Puzzle {
  offered: number[];
  laid: Move[];
}

export type Why = { kind: 'taken' | 'notOffered' };

const areNeighbours = (one: number, other: number): boolean =>
  Math.abs((one % ACROSS) - (other % ACROSS)) +
    Math.abs(Math.floor(one / ACROSS) - Math.floor(other / ACROSS)) ===
  1;

export function worthOf({ laid }: Puzzle, { piece, cell }: Move): number {
  const matches = laid
    .filter((other) => areNeighbours(cell, other.cell))
    .flatMap((other) => [stoneOf, markOf].filter((trait) => trait(other.piece) === trait(piece)));
  return Math.min(POINTS.most, POINTS.piece + POINTS.match * matches.length);
}

function check({ offered, laid }: Puzzle, { piece, cell }: Move): Why | null {
  if (!offered.includes(piece)) return { kind: 'notOffered' };
  return laid.some((other) => other.cell === cell) ? { kind: 'taken' } : null;
}

const piece = between(0, 8);
const move = v.object({ piece, cell: v.picklist(CELLS) });

export const design: EventDesign<Puzzle, Move, Why> = {
  id: 'cache',
  slot: { fortnight: 0, days: DAYS },
  puzzle: v.object({ offered: v.array(piece), laid: v.pipe(v.array(move), v.maxLength(DAYS - 1)) }),
  move,
  setUp(run, day, earlier) {
    const last = earlier.at(-1);
    return {
      offered: shuffled([...Array(9).keys()], seededRandom(`${run} ${day}`)).slice(0, 3),
      laid: last ? [...last.puzzle.laid, last.played.move] : [],
    };
  },
  choices: (puzzle) =>
    puzzle.offered
      .flatMap((piece) => CELLS.map((cell) => ({ piece, cell })))
      .filter((each) => !check(puzzle, each)),
  check,
  score: worthOf,
};
