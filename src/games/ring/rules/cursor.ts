import { entriesOf, type Direction, type Entry } from './puzzle.ts';
import { EMPTY, LOCKED } from './state.ts';
import type { ClueView } from './view.ts';

// A solver's habits: where the cursor goes after a tap, a letter or an arrow.

/** A cell, and the entry through it that is being filled. */
export interface Cursor {
  entry: number;
  cell: number;
}

export interface Grid {
  size: number;
  shape: string;
  entries: Entry[];
  clues: ClueView[];
}

export const entriesIn = (shape: string, size: number): Entry[] =>
  entriesOf(Array.from({ length: size }, (_, row) => shape.slice(row * size, (row + 1) * size)));

export const isSolved = (shape: string, { cells }: Entry): boolean =>
  cells.every((cell) => shape[cell] === LOCKED);

const firstWith = ({ shape }: Grid, cells: number[], mark: string): number | undefined =>
  cells.find((cell) => shape[cell] === mark);

/** The first cell of an entry that wants a letter. */
export function startOf(grid: Grid, entry: number): Cursor {
  const { cells } = grid.entries[entry]!;
  const open = cells.find((cell) => grid.shape[cell] !== LOCKED);
  return { entry, cell: firstWith(grid, cells, EMPTY) ?? open ?? cells[0]! };
}

/** Every entry in turn after `entry`, ending with itself. */
const goingRound = ({ entries: { length } }: Grid, entry: number, step: number): number[] =>
  Array.from({ length }, (_, n) => (entry + step * (n + 1) + length) % length);

/** The next or previous clue that is not locked. */
export function stepClue(grid: Grid, from: number, step: 1 | -1): Cursor {
  const order = goingRound(grid, from, step);
  const unsolved = order.find((entry) => !isSolved(grid.shape, grid.entries[entry]!));
  return startOf(grid, unsolved ?? order[0]!);
}

/** The next clue with a gap, and one that can be read if there is any. */
function nextGap(grid: Grid, from: number): Cursor | undefined {
  const gaps = goingRound(grid, from, 1).filter(
    (entry) => firstWith(grid, grid.entries[entry]!.cells, EMPTY) !== undefined,
  );
  const entry = gaps.find((gap) => typeof grid.clues[gap] === 'string') ?? gaps[0];
  return entry === undefined ? undefined : startOf(grid, entry);
}

export const opening = (grid: Grid): Cursor => nextGap(grid, -1) ?? stepClue(grid, -1, 1);

/** The cursor on a cell, in `direction` if an entry runs that way; nothing on a block. */
function onCell({ entries }: Grid, cell: number, direction: Direction): Cursor | undefined {
  const through = entries.filter(({ cells }) => cells.includes(cell));
  const chosen = through.find((entry) => entry.direction === direction) ?? through[0];
  return chosen && { entry: entries.indexOf(chosen), cell };
}

/** A second tap on a cell changes direction. */
export function afterTap(grid: Grid, cursor: Cursor, cell: number): Cursor {
  const isAcross = grid.entries[cursor.entry]!.direction === 'across';
  return onCell(grid, cell, isAcross === (cell === cursor.cell) ? 'down' : 'across') ?? cursor;
}

/** An arrow across the entry turns the cursor, and one along it moves on, over any blocks. */
export function afterArrow(grid: Grid, cursor: Cursor, direction: Direction, step: 1 | -1): Cursor {
  const turned = onCell(grid, cursor.cell, direction)!;
  if (turned.entry !== cursor.entry) return turned;
  const { size } = grid;
  const [from, stride] =
    direction === 'across' ? [cursor.cell % size, 1] : [Math.floor(cursor.cell / size), size];
  for (let at = from + step; at >= 0 && at < size; at += step) {
    const next = onCell(grid, cursor.cell + (at - from) * stride, direction);
    if (next) return next;
  }
  return cursor;
}

/**
 * After a letter, in the grid as it now is. One who fills a gap is taken to the next gap if they
 * skip filled cells; one who types over a word goes on through it.
 */
export function afterLetter(grid: Grid, cursor: Cursor, skips: boolean, wasGap: boolean): Cursor {
  const { entry, cell } = cursor;
  const { cells } = grid.entries[entry]!;
  const rest = cells.slice(cells.indexOf(cell) + 1);
  const ahead = !skips
    ? rest[0]
    : wasGap
      ? firstWith(grid, rest, EMPTY)
      : rest.find((other) => grid.shape[other] !== LOCKED);
  const next = ahead ?? firstWith(grid, cells, EMPTY);
  return next === undefined ? (nextGap(grid, entry) ?? cursor) : { entry, cell: next };
}

/** The nearest earlier cell of the entry that can be changed. */
export function backOne({ entries, shape }: Grid, cursor: Cursor): Cursor {
  const { cells } = entries[cursor.entry]!;
  const before = cells
    .slice(0, cells.indexOf(cursor.cell))
    .filter((cell) => shape[cell] !== LOCKED);
  return { ...cursor, cell: before.at(-1) ?? cursor.cell };
}
