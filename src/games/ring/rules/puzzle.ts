export type RingSize = 5 | 6 | 7;

/** A cell of the ring: the board's index, then `row * size + column` on that board. */
export type Place = [board: number, cell: number];

/** What uncovers a clue: a letter confirmed on another board, turns of the ring, or words locked. */
export type Opens = { letter: Place } | { rotations: number } | { words: number };

export interface Clue {
  text: string;
  /** Absent when the clue is open from the start. */
  opens?: Opens;
}

export interface RingBoard {
  /** The answers, in lower case, with `#` for a block. */
  rows: string[];
  /** One for each entry, in the order of `entriesOf`. */
  clues: Clue[];
}

/** A word of the theme, and the circled cells that spell it, in order. */
export interface Meta {
  word: string;
  cells: Place[];
}

/** A game has `size` boards of `size` by `size`, and `size` meta words. */
export interface RingPuzzle {
  id: string;
  size: RingSize;
  theme: string;
  boards: RingBoard[];
  metas: Meta[];
}

export type Direction = 'across' | 'down';

export interface Entry {
  number: number;
  direction: Direction;
  cells: number[];
}

export const BLOCK = '#';

/**
 * A square board's entries, numbered as in a newspaper: all across, then all down.
 * Only the blocks matter, so the rows may have their letters hidden.
 */
export function entriesOf(rows: readonly string[]): Entry[] {
  const size = rows.length;
  const white = (row: number, column: number): boolean => (rows[row]?.[column] ?? BLOCK) !== BLOCK;
  const runFrom = (row: number, column: number, down: number, right: number): number[] => {
    const cells: number[] = [];
    if (white(row - down, column - right)) return cells;
    for (let r = row, c = column; white(r, c); r += down, c += right) cells.push(r * size + c);
    return cells;
  };

  const acrosses: Entry[] = [];
  const downs: Entry[] = [];
  let number = 0;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const across = runFrom(row, column, 0, 1);
      const down = runFrom(row, column, 1, 0);
      if (across.length > 1 || down.length > 1) number++;
      if (across.length > 1) acrosses.push({ number, direction: 'across', cells: across });
      if (down.length > 1) downs.push({ number, direction: 'down', cells: down });
    }
  }
  return [...acrosses, ...downs];
}

/** The word that an entry holds on a board. */
export function answerOf(rows: readonly string[], entry: Entry): string {
  const letters = rows.join('');
  return entry.cells.map((cell) => letters.charAt(cell)).join('');
}
