import type { Day } from './calendar.ts';
import type { Result, Turn } from './round.ts';
import type { Schema } from './schema.ts';

/** Why a move is not allowed: a code, which the copy turns into words. */
export interface Refusal {
  kind: string;
}

/** The day for which a puzzle is wanted, and that day's puzzle number. */
export interface PuzzleDay {
  day: Day;
  number: number;
}

/**
 * A game's rules. They are pure, so they run alike in a page, a worker and Node. `Data` is what
 * they look things up in, such as word lists; replay never needs it, so no edit to a list can
 * spoil history.
 */
export interface Game<
  Puzzle = unknown,
  State = unknown,
  Move = unknown,
  Data = never,
  Why extends Refusal = Refusal,
> {
  id: string;
  puzzle: Schema<Puzzle>;
  move: Schema<Move>;
  daily(data: Data, day: PuzzleDay): Puzzle;
  /** A practice puzzle that keeps clear of the `recent` ones, latest first, and the coming days'. */
  deal(data: Data, seed: string, today: PuzzleDay, recent: readonly Puzzle[]): Puzzle;
  start(puzzle: Puzzle): State;
  check(state: State, turn: Turn<Move>, data: Data): Why | null;
  /** Also gets turns that raced each other on two devices, and decides what they come to. */
  apply(state: State, turn: Turn<Move>): State;
  result(state: State, now: number): Result;
  /** Copies that were begun apart are not pooled: each is a try of its own, and a win stands. */
  oneSitting?: boolean;
  /** The move that ends a daily round which is still open when its day is over. */
  closingMove?: Move;
}
