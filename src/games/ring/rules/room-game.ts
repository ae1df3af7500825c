import * as v from 'valibot';
import type { RoomGame } from '../../../core/room-game.ts';
import { apply, check, moveSchema, result, type Move, type Why } from './moves.ts';
import { pickRing } from './pick.ts';
import type { RingPuzzle, RingSize } from './puzzle.ts';
import { advance, attend, turnsAt } from './rotation.ts';
import { SIZES, startRing, TIMERS, type RingState, type Setting } from './state.ts';
import { recordOf } from './summary.ts';
import { viewOf, type RingView } from './view.ts';

export interface RingOptions {
  size: RingSize;
  every: (typeof TIMERS)[number];
}

/** Ring in a room. `Data` is the rings that only the server holds. */
export const ringRoom: RoomGame<
  Setting,
  RingState,
  Move,
  readonly RingPuzzle[],
  Why,
  RingView,
  RingOptions
> = {
  id: 'ring',
  move: moveSchema,
  start: startRing,
  check,
  apply,
  result,
  options: v.object({ size: v.picklist(SIZES), every: v.picklist(TIMERS) }),
  defaults: { size: 5, every: 60 },
  seats: ({ size }) => ({ least: 1, most: size }),
  setUp(bank, { seed, options: { size, every }, players, at, recent }) {
    const ofSize = bank.filter((ring) => ring.size === size);
    const ring = pickRing(ofSize, seed, recent);
    return {
      ring,
      every,
      table: { players: players.map(({ id, name }) => ({ id, name })), startsAt: at },
      ...(recent.includes(ring.id) && { again: true }),
    };
  },
  nameOf: ({ ring }) => ring.id,
  attend,
  wakeAt: (state, now) => turnsAt(advance(state, now)) ?? undefined,
  view: viewOf,
  hasHostScreen: true,
  keepsake(state, _, now) {
    const kept = recordOf(advance(state, now));
    return {
      outcome: kept.how === 'solved' ? 'won' : 'lost',
      round: { game: 'ring', mode: 'room', puzzle: { kept }, turns: [], seenAt: now },
    };
  },
};
