import * as v from 'valibot';

/** A game in which a move that is lost, doubled or out of order shows: it lists them all. */
export const tally = {
  id: 'tally',
  move: v.number(),
  options: v.picklist([3, 5]),
  defaults: 5,
  seats: (most) => ({ least: 2, most }),
  setUp: (_, { at }) => ({ endsAt: at + 600_000 }),
  start: ({ endsAt }) => ({ endsAt, moves: [] }),
  attend: (state, table) => ({ ...state, table }),
  check(_, { move }) {
    if (move === -1) throw new Error('A fault in the rules.');
    return move % 7 === 0 ? { kind: 'seventh' } : null;
  },
  apply: (state, { by, move }) => ({ ...state, moves: [...state.moves, [by, move]] }),
  result: ({ endsAt }, now) => ({
    status: now < endsAt ? 'playing' : 'won',
    score: 0,
    outOf: 1,
    tags: [],
    endsAt,
  }),
  view: ({ moves }) => moves,
  hasHostScreen: true,
  keepsake: () => ({
    outcome: 'won',
    round: { game: 'tally', mode: 'room', puzzle: 0, turns: [], seenAt: 0 },
  }),
};
