import type { Game, Refusal } from './game.ts';
import type { Log } from './round.ts';
import type { Schema } from './schema.ts';

/** A player as the rules know them. The id is their seat's, and is `by` in their turns. */
export interface Player {
  id: string;
  name: string;
}

/** Who is at the table, by their ids. A player who is in neither list is away, and may be back. */
export interface Table {
  captain: string;
  present: readonly string[];
  /** They gave up their seats. */
  left: readonly string[];
}

export interface Deal<Options> {
  /** Secret, and new for each round. */
  seed: string;
  options: Options;
  /** Those who are present, in the order of their seats. */
  players: readonly Player[];
  /** When the round starts, by the server's clock. */
  at: number;
  /** What `nameOf` gave for the puzzles that these players have had, latest first. */
  recent: readonly string[];
}

export type Outcome = 'won' | 'drawn' | 'lost';

/** What a player keeps of a round. It reaches their device, so it must hold no secret. */
export interface Keepsake {
  outcome: Outcome;
  /** A round for their history, which the rules of the catalog's `game` replay. */
  round: Log & { game: string; mode: string };
}

/**
 * The rules of a game that a room hosts. They are a `Game`'s, run on the server alone: a player is
 * sent nothing but their `view`. `result` is the whole table's, and its status ends the round.
 */
export interface RoomGame<
  Puzzle = unknown,
  State = unknown,
  Move = unknown,
  Data = never,
  Why extends Refusal = Refusal,
  View = unknown,
  Options = unknown,
> extends Pick<
  Game<Puzzle, State, Move, Data, Why>,
  'id' | 'move' | 'start' | 'check' | 'apply' | 'result'
> {
  /** What the captain may choose in the lobby, and what a new room starts with. */
  options: Schema<Options>;
  defaults: Options;
  seats(options: Options): { least: number; most: number };
  /** The puzzle is stored as JSON, and holds all of the set-up: the players and the start too. */
  setUp(data: Data, deal: Deal<Options>): Puzzle;
  /** A short name for a puzzle, so that `setUp` can keep clear of it next time. */
  nameOf?(puzzle: Puzzle): string;
  /** Called after `start`, and whenever the table changes. It may name people who are not playing. */
  attend?(state: State, table: Table, at: number): State;
  /** The next moment after `now` at which time alone changes a view. `endsAt` needs no mention. */
  wakeAt?(state: State, now: number): number | undefined;
  /**
   * What a player may see, as JSON; the host screen is `null`. Only what differs from their last
   * view is sent, and a part that is the same object as before is not even compared.
   */
  view(state: State, player: string | null, now: number): View;
  /** Whether a television may show the view of `null`. */
  hasHostScreen?: boolean;
  /** Asked once for each player, as the round ends. */
  keepsake(state: State, player: string, now: number): Keepsake;
}

/** Why the room itself, and not the game, turned a move down. */
export interface RoomRefusal {
  kind: 'malformed' | 'over' | 'notPlaying';
}
