export type Status = 'playing' | 'won' | 'lost';

/** One play of any game: its puzzle and its moves. Everything else is derived. */
export interface Round<Puzzle = unknown, Move = unknown> {
  game: string;
  /** `daily`, `practice`, `custom`, or a mode of the game's own. */
  mode: string;
  /** Unique within a game and mode: the day for a daily round. */
  key: string;
  puzzle: Puzzle;
  /** Plain JSON, each different: a move made twice, as by two tabs, counts once. */
  moves: Move[];
  /** The round is lost once it has this many moves and no win. */
  limit?: number;
  /** Play goes on after a win, so a won round still takes moves. */
  openEnded?: boolean;
  status: Status;
  /** What the round scored, kept so that standings need none of the game's code. */
  score?: number;
  /** The score that counts as perfect. */
  outOf?: number;
  /** Marks such as `hard`, `hinted`, `late` or `untimed`. */
  tags: string[];
  startedAt: number;
  finishedAt: number | null;
}

/** The contract of a game's pure rules. A refusal is a code, which the copy turns into words. */
export interface Rules<Puzzle, State, Move, Refusal extends { kind: string }> {
  start(puzzle: Puzzle): State;
  check(state: State, move: Move): Refusal | null;
  apply(state: State, move: Move): State;
  result(state: State): Pick<Round, 'status' | 'score' | 'outOf'>;
}

/** Replay skips `check`, so a later edit to a word list cannot spoil history. */
export function replay<Puzzle, State, Move>(
  rules: Pick<Rules<Puzzle, State, Move, never>, 'start' | 'apply'>,
  { puzzle, moves }: Pick<Round<Puzzle, Move>, 'puzzle' | 'moves'>,
): State {
  return moves.reduce((state, move) => rules.apply(state, move), rules.start(puzzle));
}
