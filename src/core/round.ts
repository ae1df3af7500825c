export type Status = 'playing' | 'won' | 'lost';

/** A move as the host stamped it. */
export interface Turn<Move = unknown> {
  id: string;
  /** The player's id; empty where the author is not known. */
  by: string;
  at: number;
  /** Made in a daily round after its day. */
  late?: true;
  move: Move;
}

/** All that happened in a round. Everything else is derived from it. */
export interface Log<Puzzle = unknown, Move = unknown> {
  puzzle: Puzzle;
  /** In order of time, and then of id. */
  turns: Turn<Move>[];
  /** The latest moment that the round has lived through. It never goes back, as a clock can. */
  seenAt: number;
}

export interface Result {
  status: Status;
  /** Points, or the tries used in a game that counts those. */
  score: number;
  /** The score that counts as perfect, or the tries allowed. */
  outOf: number;
  /** Marks such as `hard`, `hinted`, `late` or `untimed`. */
  tags: string[];
  /** When the round's time is up. */
  endsAt?: number;
  /** Play goes on after a win. */
  goesOn?: true;
}

export interface Place {
  game: string;
  /** `daily`, `practice`, or a mode of the game's own. */
  mode: string;
  /** Unique within a game and mode: the day for a daily round. */
  key: string;
}

/** One play of any game: its log, and a copy of its result so that lists need no replay. */
export interface Round<Puzzle = unknown, Move = unknown> extends Place, Log<Puzzle, Move>, Result {
  startedAt: number;
  finishedAt: number | null;
  /** Logs from the same place that could not be pooled with this one, and did less well. */
  others?: Log<Puzzle, Move>[];
}

export const isOver = (round?: Pick<Round, 'status'>): boolean =>
  (round?.status ?? 'playing') !== 'playing';
