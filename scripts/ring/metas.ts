import { shuffled, type Random } from '../../src/core/random.ts';
import type { Meta, Place } from '../../src/games/ring/rules/puzzle.ts';

/** Circles the first words that the boards can spell, one word for each board. */
export function circleMetas(boards: string[][], words: string[], random: Random): Meta[] {
  const letters = boards.map((rows) => rows.join(''));
  const places = letters.flatMap((text, board) => [...text].map((_, cell): Place => [board, cell]));
  const order = shuffled(places, random);
  const metas: Meta[] = [];

  for (const word of words) {
    if (metas.length === boards.length) break;
    const cells: Place[] = [];
    for (const letter of word) {
      const circled = [...metas.flatMap((meta) => meta.cells), ...cells];
      const on = (some: Place[], board: number): number => some.filter(([b]) => b === board).length;
      // A word is spread over the boards first; then the boards get equal shares.
      const crowding = ([board]: Place): number => 100 * on(cells, board) + on(circled, board);
      const [place] = order
        .filter((it) => letters[it[0]]![it[1]] === letter && !circled.includes(it))
        .sort((one, other) => crowding(one) - crowding(other));
      if (place) cells.push(place);
    }
    if (cells.length === word.length) metas.push({ word, cells });
  }
  return metas;
}
