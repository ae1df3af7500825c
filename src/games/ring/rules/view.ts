import type { Move } from './moves.ts';
import type { Clue, Opens, Place, RingSize } from './puzzle.ts';
import { advance, turnsAt } from './rotation.ts';
import {
  COOLDOWN_MS,
  EMPTY,
  limitAt,
  LOCKED,
  PENCILLED,
  replaced,
  restsAt,
  seatOf,
  withMark,
  type Progress,
  type RingState,
  type Seat,
} from './state.ts';
import { summaryOf, type Summary } from './summary.ts';

/** A clue's text, or what will uncover it. */
export type ClueView = string | Opens;

export interface MetaView {
  /** Its confirmed letters, and `EMPTY` for the rest. The host screen has `LOCKED` for a letter. */
  letters: string;
  cells: Place[];
  obtained: Progress['obtained'][number];
}

/** The board in a player's hands. */
export interface HeldBoard {
  index: number;
  letters: string;
  suspects: number[];
  clues: ClueView[];
  /** The cells that will uncover a clue on another board. */
  keys: number[];
}

/** All that a screen is told. Times are moments, on the round's clock. */
export interface RingView {
  size: RingSize;
  /** The viewer's seat; -1 on the host screen. */
  seat: number;
  seats: Seat[];
  captain: number;
  shapes: string[];
  held: HeldBoard | null;
  metas: MetaView[];
  rotations: number;
  words: number;
  origin: number;
  restsAt: number | null;
  limitAt: number | null;
  turnsAt: number | null;
  callableAt: number;
  summary: Summary | null;
}

interface Known {
  clues: ClueView[][];
  keys: number[][];
  metas: MetaView[];
  hostMetas: MetaView[];
}

function workOut({ setting: { ring }, shapes, progress }: RingState): Known {
  const isConfirmed = ([board, cell]: Place): boolean => shapes[board]![cell] === LOCKED;
  function isMet(opens: Opens): boolean {
    if ('letter' in opens) return isConfirmed(opens.letter);
    return 'words' in opens ? progress.words >= opens.words : progress.rotations >= opens.rotations;
  }
  const shown = ({ text, opens }: Clue, isSolved: boolean): ClueView =>
    !opens || isSolved || isMet(opens) ? text : opens;
  const clues = ring.boards.map((board, index) =>
    board.clues.map((clue, entry) => shown(clue, progress.solved[index]![entry]!)),
  );
  const awaited = clues
    .flat()
    .flatMap((clue) => (typeof clue === 'object' && 'letter' in clue ? [clue.letter] : []));
  const metas = ring.metas.map(({ word, cells }, meta) => {
    const obtained = progress.obtained[meta] ?? null;
    const known = cells.map((place, at) => (isConfirmed(place) ? word[at] : EMPTY)).join('');
    return { letters: obtained === null ? known : word, cells, obtained };
  });
  return {
    clues,
    keys: shapes.map((_, index) =>
      awaited.flatMap(([board, cell]) => (board === index ? cell : [])),
    ),
    metas,
    hostMetas: metas.map((meta) => ({ ...meta, letters: meta.letters.replace(/[a-z]/g, LOCKED) })),
  };
}

/** A room asks for every player's view after every letter, and a letter changes none of this. */
const knownBy = new WeakMap<Progress, Known>();

export function viewOf(earlier: RingState, player: string | null, now: number): RingView {
  const state = advance(earlier, now);
  const { progress, seats } = state;
  let known = knownBy.get(progress);
  if (!known) knownBy.set(progress, (known = workOut(state)));
  const seat = player === null ? -1 : seatOf(state, player);
  const index = seats[seat]?.board;
  return {
    size: state.setting.ring.size,
    seat,
    seats,
    captain: state.captain,
    shapes: state.shapes,
    held:
      index === undefined
        ? null
        : {
            index,
            letters: state.letters[index]!,
            suspects: state.suspects[index]!,
            clues: known.clues[index]!,
            keys: known.keys[index]!,
          },
    metas: seat < 0 ? known.hostMetas : known.metas,
    rotations: progress.rotations,
    words: progress.words,
    origin: state.origin ?? now,
    restsAt: restsAt(state),
    limitAt: limitAt(state),
    turnsAt: turnsAt(state),
    callableAt: state.turnedAt + COOLDOWN_MS,
    summary: state.end && summaryOf(state),
  };
}

/** A player's own move, shown before the server has answered. It never checks a word. */
export function foresee(view: RingView, move: Move): RingView {
  const { held, seats, seat, shapes } = view;
  if (!held) return view;
  if (move.do === 'ready' && move.rotations === view.rotations)
    return { ...view, seats: replaced(seats, seat, { ...seats[seat]!, ready: move.on }) };
  if (move.do !== 'write' && move.do !== 'suspect') return view;
  const { board, cell } = move;
  if (board !== held.index || shapes[board]![cell] === LOCKED) return view;
  const others = held.suspects.filter((other) => other !== cell);
  if (move.do === 'suspect') {
    if (held.suspects.includes(cell) === move.on) return view;
    return { ...view, held: { ...held, suspects: move.on ? [...others, cell] : others } };
  }
  const letter = move.letter || EMPTY;
  if (held.letters[cell] === letter) return view;
  return {
    ...view,
    shapes: replaced(
      shapes,
      board,
      withMark(shapes[board]!, cell, move.letter ? PENCILLED : EMPTY),
    ),
    held: { ...held, letters: withMark(held.letters, cell, letter), suspects: others },
  };
}
