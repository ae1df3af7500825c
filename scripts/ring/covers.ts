import { shuffled, type Random } from '../../src/core/random.ts';
import {
  entriesOf,
  type Opens,
  type Place,
  type RingBoard,
} from '../../src/games/ring/rules/puzzle.ts';

const COVERED_SHARE = 1 / 5;

/** A covered clue is long enough that a search of the built site for it means something. */
export const SHORTEST_COVERED = 16;

/** Covers a fifth of each board's clues, with the three kinds of cover in turn. */
export function coverClues(boards: RingBoard[], random: Random): RingBoard[] {
  const between = (least: number, most: number): number =>
    Math.round(least + random() * (most - least));
  const covered = boards.map(({ clues }) =>
    // The first clue is where a player starts, so it stays open.
    shuffled([...clues.keys()].slice(1), random)
      .filter((index) => clues[index]!.text.length >= SHORTEST_COVERED)
      .slice(0, Math.round(clues.length * COVERED_SHARE)),
  );
  const underOpenClues = boards.flatMap(({ rows }, board) =>
    entriesOf(rows)
      .filter((_, index) => !covered[board]!.includes(index))
      .flatMap(({ cells }) => cells.map((cell): Place => [board, cell])),
  );
  const words = boards.flatMap(({ clues }) => clues).length;
  const kinds: ((board: number) => Opens)[] = [
    (board) => ({ letter: shuffled(underOpenClues, random).find(([other]) => other !== board)! }),
    () => ({ rotations: between(1, boards.length - 2) }),
    () => ({ words: between(words * 0.1, words * 0.4) }),
  ];

  let turn = 0;
  return boards.map(({ rows, clues }, board) => ({
    rows,
    clues: clues.map(({ text }, index) =>
      covered[board]!.includes(index) ? { text, opens: kinds[turn++ % 3]!(board) } : { text },
    ),
  }));
}
