import { judge } from '../../../src/core/play.ts';
import { entriesOf } from '../../../src/games/ring/rules/puzzle.ts';
import { ringRoom } from '../../../src/games/ring/rules/room-game.ts';

export const START = 1_000_000;

/**
 * A ring for the rules alone, which need no real words. Each board has a block in its first corner,
 * and meta word n is the start of board n's second row. Board 0's first three clues are covered.
 */
export function madeUpRing(size = 5) {
  const covers = [{ letter: [1, 1] }, { rotations: 2 }, { words: 3 }];
  const boards = Array.from({ length: size }, (_, board) => {
    const letter = (cell) => (cell ? String.fromCharCode(97 + ((board * 3 + cell) % 25)) : '#');
    const rows = Array.from({ length: size }, (_, row) =>
      Array.from({ length: size }, (_, column) => letter(row * size + column)).join(''),
    );
    const clues = entriesOf(rows).map((_, n) => ({
      text: `CLUE ${board}/${n}.`,
      ...(board === 0 && covers[n] && { opens: covers[n] }),
    }));
    return { rows, clues };
  });
  const metas = boards.map(({ rows }, board) => ({
    word: rows[1].slice(0, 3),
    cells: [0, 1, 2].map((n) => [board, size + n]),
  }));
  return { id: `made-up-${size}`, size, theme: 'THE THEME', boards, metas };
}

/** A room's round, played as the server plays it. Players are named by their seats. */
export function tableOf(count, { size = 5, every = 0 } = {}) {
  const ring = madeUpRing(size);
  const players = Array.from({ length: count }, (_, n) => ({ id: `p${n}`, name: `Name ${n}` }));
  const deal = { seed: 's', options: { size, every }, players, at: START, recent: [] };
  const table = {
    ring,
    now: START,
    state: ringRoom.start(ringRoom.setUp([ring], deal)),
    view: (seat = 0) => ringRoom.view(table.state, seat === null ? null : `p${seat}`, table.now),
    result: () => ringRoom.result(table.state, table.now),
    boards: () => table.view().seats.map(({ board }) => board),
    /** Gives the kind of the refusal, if there is one. */
    play(seat, move) {
      const turn = { id: 't', by: `p${seat}`, at: table.now, move };
      const refusal = judge(ringRoom, table.state, turn, [ring]);
      if (!refusal) table.state = ringRoom.apply(table.state, turn);
      return refusal?.kind;
    },
    /** Writes the right letters on a player's board: all of them, unless `cells` are given. */
    fill(seat, cells) {
      const board = table.view(seat).held.index;
      [...ring.boards[board].rows.join('')].forEach((letter, cell) => {
        if (letter !== '#' && (cells?.includes(cell) ?? true))
          table.play(seat, { do: 'write', board, cell, letter });
      });
    },
    ready: (seat) => table.play(seat, { do: 'ready', rotations: table.view().rotations, on: true }),
    turn: () => players.forEach((_, seat) => table.ready(seat)),
    attend(captain, present, left = []) {
      const ids = (seats) => seats.map((seat) => `p${seat}`);
      const people = { captain: `p${captain}`, present: ids(present), left: ids(left) };
      table.state = ringRoom.attend(table.state, people, table.now);
    },
  };
  return table;
}
