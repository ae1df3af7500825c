import * as v from 'valibot';
import type { Result, Turn } from '../../../core/round.ts';
import { between, matching, type Schema } from '../../../core/schema.ts';
import { BLOCK } from './puzzle.ts';
import { resultOf } from './record.ts';
import { advance, rotate, rotateIfReady, timerRests, withProgress } from './rotation.ts';
import {
  COOLDOWN_MS,
  EMPTY,
  limitAt,
  LOCKED,
  obtainedCount,
  PENCILLED,
  replaced,
  restsAt,
  seatOf,
  withMark,
  type RingState,
  type Seat,
} from './state.ts';
import { recordOf } from './summary.ts';

/** A move names its board or its turn of the ring, as it may arrive after the ring has moved on. */
export type Move =
  /** An empty letter rubs the cell out. */
  | { do: 'write'; board: number; cell: number; letter: string }
  | { do: 'suspect'; board: number; cell: number; on: boolean }
  | { do: 'ready'; rotations: number; on: boolean }
  | { do: 'call'; rotations: number }
  | { do: 'guess'; meta: number; word: string }
  | { do: 'start' }
  | { do: 'giveUp' };

export interface Why {
  kind:
    | 'notStarted'
    | 'started'
    | 'notSeated'
    | 'ended'
    | 'passedOn'
    | 'noCell'
    | 'locked'
    | 'turned'
    | 'notCaptain'
    | 'cooling'
    | 'noMeta'
    | 'obtained'
    | 'guessUsed'
    | 'knockedOut'
    | 'length'
    | 'contradicts';
}

const place = { board: between(0, 6), cell: between(0, 48) };
const rotations = between(0, 1e6);

export const moveSchema: Schema<Move> = v.variant('do', [
  v.object({ do: v.literal('write'), ...place, letter: matching(/^[a-z]?$/) }),
  v.object({ do: v.literal('suspect'), ...place, on: v.boolean() }),
  v.object({ do: v.literal('ready'), rotations, on: v.boolean() }),
  v.object({ do: v.literal('call'), rotations }),
  v.object({ do: v.literal('guess'), meta: between(0, 6), word: matching(/^[a-z]{1,20}$/) }),
  v.object({ do: v.literal('start') }),
  v.object({ do: v.literal('giveUp') }),
]);

type Only<Kind> = Extract<Move, { do: Kind }>;

function cellFault(
  state: RingState,
  seat: number,
  move: Only<'write' | 'suspect'>,
): Why['kind'] | null {
  const mark = state.shapes[move.board]?.[move.cell] ?? BLOCK;
  if (mark === BLOCK) return 'noCell';
  if (move.board !== state.seats[seat]!.board) {
    // A letter that was on its way as the ring turned still lands, unless on someone else's.
    const writer = state.writings[move.board]![move.cell]?.seat ?? seat;
    const overwrites = move.do === 'write' && writer !== seat;
    if (move.board !== state.before[seat] || overwrites) return 'passedOn';
  }
  return mark === LOCKED ? 'locked' : null;
}

/** Only what the player can already see is held against a guess, so a refusal tells nothing. */
function guessFault(state: RingState, seat: number, move: Only<'guess'>): Why['kind'] | null {
  const meta = state.setting.ring.metas[move.meta];
  const { guess } = state.seats[seat]!;
  if (!meta) return 'noMeta';
  if (state.progress.obtained[move.meta] !== null) return 'obtained';
  if (guess !== 'open') return guess === 'used' ? 'guessUsed' : 'knockedOut';
  if (move.word.length !== meta.word.length) return 'length';
  const clashes = meta.cells.some(
    ([board, cell], at) => state.shapes[board]![cell] === LOCKED && move.word[at] !== meta.word[at],
  );
  return clashes ? 'contradicts' : null;
}

function fault(state: RingState, seat: number, { move, at }: Turn<Move>): Why['kind'] | null {
  if (seat < 0) return 'notSeated';
  if (state.end) return 'ended';
  if (move.do === 'start') return state.origin === null ? null : 'started';
  if (state.origin === null) return 'notStarted';
  if (move.do === 'write' || move.do === 'suspect') return cellFault(state, seat, move);
  if (move.do === 'guess') return guessFault(state, seat, move);
  if (move.do !== 'giveUp' && move.rotations !== state.progress.rotations) return 'turned';
  if (move.do === 'ready') return null;
  if (seat !== state.captain) return 'notCaptain';
  return move.do === 'call' && at < state.turnedAt + COOLDOWN_MS ? 'cooling' : null;
}

export function check(state: RingState, turn: Turn<Move>): Why | null {
  const kind = fault(advance(state, turn.at), seatOf(state, turn.by), turn);
  return kind && { kind };
}

function withSuspect(suspects: number[][], board: number, cell: number, on: boolean): number[][] {
  const cells = suspects[board]!;
  if (cells.includes(cell) === on) return suspects;
  return replaced(suspects, board, on ? [...cells, cell] : cells.filter((other) => other !== cell));
}

function write(state: RingState, seat: number, { board, cell, letter }: Only<'write'>): RingState {
  const { letters, shapes, writings } = state;
  // Typing through a letter leaves it to the player who first wrote it.
  if (letters[board]![cell] === (letter || EMPTY)) return state;
  const writing = letter ? { seat } : undefined;
  return {
    ...state,
    letters: replaced(letters, board, withMark(letters[board]!, cell, letter || EMPTY)),
    shapes: replaced(shapes, board, withMark(shapes[board]!, cell, letter ? PENCILLED : EMPTY)),
    writings: replaced(writings, board, replaced(writings[board]!, cell, writing)),
    suspects: withSuspect(state.suspects, board, cell, false),
  };
}

function guess(state: RingState, seat: number, move: Only<'guess'>, at: number): RingState {
  const { seats, progress, setting } = state;
  const isRight = move.word === setting.ring.metas[move.meta]!.word;
  const left: Seat['guess'] = !isRight ? 'out' : seats.length > 1 ? 'used' : 'open';
  const guessed = { ...state, seats: replaced(seats, seat, { ...seats[seat]!, guess: left }) };
  if (!isRight) return guessed;
  const obtained = replaced(progress.obtained, move.meta, seat);
  return withProgress(guessed, { ...progress, obtained }, at);
}

/** Any move sets a resting clock and a resting timer going again. */
function woken(state: RingState, at: number): RingState {
  const rested = Math.max(0, at - (restsAt(state) ?? at));
  return {
    ...state,
    origin: state.origin === null ? at : state.origin + rested,
    turnedAt: state.origin === null || timerRests(state) ? at : state.turnedAt,
    movedAt: at,
    idleTurns: 0,
  };
}

export function apply(earlier: RingState, turn: Turn<Move>): RingState {
  const { move, at } = turn;
  const standing = advance(earlier, at);
  const seat = seatOf(standing, turn.by);
  // Two devices' moves may be pooled, and then the later must still make sense.
  if (fault(standing, seat, turn)) return standing;
  const state = woken(standing, at);
  switch (move.do) {
    case 'write':
      return write(state, seat, move);
    case 'suspect':
      return { ...state, suspects: withSuspect(state.suspects, move.board, move.cell, move.on) };
    case 'ready': {
      const seats = replaced(state.seats, seat, { ...state.seats[seat]!, ready: move.on });
      return rotateIfReady({ ...state, seats }, at);
    }
    case 'call':
      return rotate(state, at);
    case 'guess':
      return guess(state, seat, move, at);
    case 'giveUp':
      return { ...state, end: { at, how: 'gaveUp' } };
    case 'start':
      return state;
  }
}

export function result(earlier: RingState, now: number): Result {
  const state = advance(earlier, now);
  const { end, progress } = state;
  const limit = limitAt(state);
  const endsAt = limit !== null && (!end || end.how === 'timeUp') && { endsAt: limit };
  if (end) return { ...resultOf(recordOf(state)), ...endsAt };
  const score = obtainedCount(state);
  return { status: 'playing', score, outOf: progress.obtained.length, tags: [], ...endsAt };
}
