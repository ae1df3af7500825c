import type { Table } from '../../../core/room-game.ts';
import {
  isFinished,
  limitAt,
  LOCKED,
  PENCILLED,
  seatOf,
  type Progress,
  type RingState,
  type Seat,
} from './state.ts';

/** Each holder takes the next board. Anyone else goes where there are the fewest hands. */
function passOn(seats: readonly Seat[], shapes: readonly string[]): Seat[] {
  const live = shapes.flatMap((shape, board) => (isFinished(shape) ? [] : board));
  const hands = shapes.map(() => 0);
  const rank = ({ presence, helping, board }: Seat): number =>
    presence === 'here' ? Number(helping || !live.includes(board)) : 2;
  const passed = seats.map((seat) => ({ ...seat, ready: false }));
  if (live.length === 0) return passed;
  for (const seat of [...passed].sort((a, b) => rank(a) - rank(b))) {
    const ahead = [...live.filter((b) => b > seat.board), ...live.filter((b) => b <= seat.board)];
    seat.board = ahead.reduce((best, board) => (hands[board]! < hands[best]! ? board : best));
    seat.helping = hands[seat.board]!++ > 0;
  }
  return passed;
}

/** Ends the game if that progress leaves no meta word to obtain. */
export const withProgress = (state: RingState, progress: Progress, at: number): RingState => ({
  ...state,
  progress,
  end: progress.obtained.includes(null) ? null : { at, how: 'solved' },
});

/** One turn of the ring: the only moment at which words are checked. */
export function rotate(state: RingState, at: number): RingState {
  const { entries, answers, letters, progress } = state;
  const isRight = (board: number, cell: number): boolean =>
    letters[board]![cell] === answers[board]![cell];
  const solved = entries.map((all, board) =>
    all.map(({ cells }) => cells.every((cell) => isRight(board, cell))),
  );
  const shapes = state.shapes.map((shape, board) => {
    const marks = [...shape];
    entries[board]!.forEach(({ cells }, entry) => {
      if (solved[board]![entry]) for (const cell of cells) marks[cell] = LOCKED;
    });
    return marks.join('');
  });
  const wrong = [...state.wrong];
  const writings = state.writings.map((all, board) =>
    all.map((writing, cell) => {
      const isPencilled = shapes[board]![cell] === PENCILLED;
      if (!writing || writing.passed || !isPencilled || isRight(board, cell)) return writing;
      wrong[writing.seat] += letters[board]![cell]!;
      return { ...writing, passed: true as const };
    }),
  );
  const obtained = state.setting.ring.metas.map(
    ({ cells }, meta) =>
      progress.obtained[meta] ??
      (cells.every(([board, cell]) => shapes[board]![cell] === LOCKED) ? 'tiles' : null),
  );
  return withProgress(
    {
      ...state,
      shapes,
      writings,
      wrong,
      suspects: state.suspects.map((all, board) =>
        all.filter((cell) => shapes[board]![cell] !== LOCKED),
      ),
      seats: passOn(state.seats, shapes),
      before: state.seats.map(({ board }) => board),
      turnedAt: at,
    },
    {
      rotations: progress.rotations + 1,
      solved,
      words: solved.flat().filter(Boolean).length,
      obtained,
    },
    at,
  );
}

/** Turns the ring if everyone who is here is ready. */
export function rotateIfReady(state: RingState, at: number): RingState {
  const here = state.seats.filter(({ presence }) => presence === 'here');
  return here.length > 0 && here.every(({ ready }) => ready) ? rotate(state, at) : state;
}

export const timerRests = ({ idleTurns, shapes }: RingState): boolean => idleTurns >= shapes.length;

/** When the timer will next turn the ring. */
export function turnsAt(state: RingState): number | null {
  const { setting, origin, end, turnedAt } = state;
  if (!setting.every || origin === null || end || timerRests(state)) return null;
  const due = turnedAt + 1000 * setting.every;
  return due < (limitAt(state) ?? Infinity) ? due : null;
}

/** Every view asks for the same timed turn until the next move is made. */
const timedTurns = new WeakMap<RingState, RingState>();

/** The state at `now`, after any timed turns and the limit. */
export function advance(state: RingState, now: number): RingState {
  const due = turnsAt(state);
  if (due !== null && due <= now) {
    if (!timedTurns.has(state))
      timedTurns.set(state, { ...rotate(state, due), idleTurns: state.idleTurns + 1 });
    return advance(timedTurns.get(state)!, now);
  }
  const limit = limitAt(state);
  return !state.end && limit !== null && limit <= now
    ? { ...state, end: { at: limit, how: 'timeUp' } }
    : state;
}

/** Nobody waits for a player who has gone. */
export function attend(earlier: RingState, table: Table, at: number): RingState {
  const state = advance(earlier, at);
  if (state.end) return state;
  const seats = state.seats.map((seat, index): Seat => {
    const { id } = state.setting.table!.players[index]!;
    if (table.present.includes(id)) return { ...seat, presence: 'here' };
    return { ...seat, presence: table.left.includes(id) ? 'left' : 'away' };
  });
  return rotateIfReady({ ...state, seats, captain: seatOf(state, table.captain) }, at);
}
