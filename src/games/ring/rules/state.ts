import type { Player } from '../../../core/room-game.ts';
import { BLOCK, entriesOf, type Entry, type RingPuzzle, type RingSize } from './puzzle.ts';

// A board's shape has one mark a cell: a block, or one of these. It gives no letter away.
export const EMPTY = '.';
export const PENCILLED = 'o';
export const LOCKED = '*';

export const SIZES: readonly RingSize[] = [5, 6, 7];
/** The seconds between timed turns that may be chosen; 0 is no timer. */
export const TIMERS = [0, 45, 60, 90] as const;
/** How long after a turn the captain must wait to call the next. */
export const COOLDOWN_MS = 8000;
/** In solo play without a limit, the clock stops this long after the last move. */
export const IDLE_MS = 120_000;

export const parSeconds = (size: RingSize): number => size * 60;
export const hasLimit = (size: RingSize): boolean => size === 7;

export interface Setting {
  ring: RingPuzzle;
  /** One of `TIMERS`. */
  every: number;
  /** In a room. Solo play has one seat, whichever device moves, and starts with a move. */
  table?: { players: Player[]; startsAt: number };
  /** The player has had this ring before. */
  again?: true;
}

export interface Seat {
  name: string;
  /** The board in their hands. */
  board: number;
  /** It is someone else's board too, as there were too few to go round. */
  helping: boolean;
  ready: boolean;
  presence: 'here' | 'away' | 'left';
  /** `used` after a right guess in company, and `out` after any wrong one. */
  guess: 'open' | 'used' | 'out';
}

/** What has been found out. It changes only with a turn of the ring or a right guess. */
export interface Progress {
  rotations: number;
  /** For each board, which of its entries are locked. */
  solved: boolean[][];
  words: number;
  /** For each meta word: null, `tiles`, or the seat that guessed it. */
  obtained: (null | 'tiles' | number)[];
}

/** Who wrote a cell's letter, and whether it has since been passed on wrong. */
export interface Writing {
  seat: number;
  passed?: true;
}

export interface RingState {
  setting: Setting;
  entries: Entry[][];
  /** Each board's answers, as one string. */
  answers: string[];
  /** Each board as it stands: a letter, `EMPTY` or a block for each cell. */
  letters: string[];
  shapes: string[];
  writings: (Writing | undefined)[][];
  suspects: number[][];
  progress: Progress;
  seats: Seat[];
  /** The board that each seat had before the last turn. */
  before: number[];
  /** The wrong letters that each seat has passed on. It would give answers away before the end. */
  wrong: string[];
  captain: number;
  /** When the clock read 0:00; null before the start. */
  origin: number | null;
  movedAt: number;
  /** When the wait for the next turn began. */
  turnedAt: number;
  /** Timed turns since the last move. The timer rests after a whole lap of them. */
  idleTurns: number;
  end: { at: number; how: 'solved' | 'timeUp' | 'gaveUp' } | null;
}

export function startRing(setting: Setting): RingState {
  const { ring, table } = setting;
  const entries = ring.boards.map(({ rows }) => entriesOf(rows));
  const answers = ring.boards.map(({ rows }) => rows.join(''));
  const blanks = answers.map((answer) => answer.replace(/[a-z]/g, EMPTY));
  const seats = (table?.players ?? [{ name: '' }]).map(({ name }, board): Seat => ({
    name,
    board,
    helping: false,
    ready: false,
    presence: 'here',
    guess: 'open',
  }));
  return {
    setting,
    entries,
    answers,
    letters: blanks,
    shapes: blanks,
    writings: answers.map(() => []),
    suspects: answers.map(() => []),
    progress: {
      rotations: 0,
      solved: entries.map((all) => all.map(() => false)),
      words: 0,
      obtained: ring.metas.map(() => null),
    },
    seats,
    before: seats.map(({ board }) => board),
    wrong: seats.map(() => ''),
    captain: 0,
    origin: table?.startsAt ?? null,
    movedAt: table?.startsAt ?? 0,
    turnedAt: table?.startsAt ?? 0,
    idleTurns: 0,
    end: null,
  };
}

/** A player's seat, or -1 for one who was not dealt in. */
export const seatOf = ({ setting: { table } }: RingState, player: string): number =>
  table ? table.players.findIndex(({ id }) => id === player) : 0;

export const isFinished = (shape: string): boolean =>
  [...shape].every((mark) => mark === LOCKED || mark === BLOCK);

export const obtainedCount = ({ progress }: RingState): number =>
  progress.obtained.filter((how) => how !== null).length;

export const limitAt = ({ origin, setting: { ring } }: RingState): number | null =>
  origin !== null && hasLimit(ring.size) ? origin + 1000 * parSeconds(ring.size) : null;

/** When the clock will stop for want of a move, so that a solo game can be left and come back to. */
export const restsAt = ({ setting, movedAt }: RingState): number | null =>
  setting.table || hasLimit(setting.ring.size) ? null : movedAt + IDLE_MS;

export function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

export const withMark = (text: string, index: number, mark: string): string =>
  text.slice(0, index) + mark + text.slice(index + 1);
