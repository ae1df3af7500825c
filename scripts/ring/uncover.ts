import { entriesOf, type Clue, type RingPuzzle } from '../../src/games/ring/rules/puzzle.ts';

/**
 * The clues that stay covered when a team solves every open clue on the boards that it holds, and
 * nothing from crossings alone. A finished board leaves the ring, and the team gives up once every
 * board has been round with no progress: it never spins the ring just to pass rotations.
 */
export function neverUncovered({ boards }: RingPuzzle, players: number): Clue[] {
  let ring = boards.map(({ rows, clues }, board) => ({
    board,
    unsolved: entriesOf(rows).map(({ cells }, index) => ({ cells, clue: clues[index]! })),
  }));
  const confirmed = boards.map(() => new Set<number>());
  let rotations = 0;
  let words = 0;

  function isOpen({ opens }: Clue): boolean {
    if (!opens) return true;
    if ('letter' in opens) return confirmed[opens.letter[0]]?.has(opens.letter[1]) ?? false;
    return 'words' in opens ? words >= opens.words : rotations >= opens.rotations;
  }

  for (let idle = 0; ring.length > 0 && idle < boards.length; rotations++) {
    // Words are checked only as the ring turns, so one player's work cannot help another's yet.
    const solved = ring
      .slice(0, players)
      .flatMap((held) =>
        held.unsolved.filter(({ clue }) => isOpen(clue)).map((it) => ({ held, it })),
      );
    for (const { held, it } of solved) {
      held.unsolved = held.unsolved.filter((other) => other !== it);
      for (const cell of it.cells) confirmed[held.board]!.add(cell);
    }
    words += solved.length;
    idle = solved.length > 0 ? 0 : idle + 1;
    ring = [...ring.slice(1), ring[0]!].filter(({ unsolved }) => unsolved.length > 0);
  }
  return ring.flatMap(({ unsolved }) => unsolved.map(({ clue }) => clue));
}
