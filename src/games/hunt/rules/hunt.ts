import { isObject } from '../../../core/json.ts';
import type { Round, Rules } from '../../../core/round.ts';

// What the games in which a player finds many words have in common, with or without a clock.

export interface Find {
  word: string;
  /** Whole seconds since the start, in a timed round. */
  at?: number;
}

/** The start is a move, so the clock is saved with the round and no reload or tab restarts it. */
export type HuntMove = { start: number } | Find | { end: true };

export interface HuntPuzzle {
  letters: string;
  /** The time allowed; absent when there is no clock. */
  seconds?: number;
}

export interface Hunt<Puzzle extends HuntPuzzle = HuntPuzzle> {
  puzzle: Puzzle;
  startedAt: number | null;
  finds: Find[];
  ended: boolean;
}

export type HuntRefusal = { kind: 'over' } | { kind: 'found' };

export function startHunt<Puzzle extends HuntPuzzle>(puzzle: Puzzle): Hunt<Puzzle> {
  return { puzzle, startedAt: null, finds: [], ended: false };
}

export const hasFound = ({ finds }: Hunt, word: string): boolean =>
  finds.some((find) => find.word === word);

export function checkFind(hunt: Hunt, { word, at = 0 }: Find): HuntRefusal | null {
  if (hunt.ended || at >= (hunt.puzzle.seconds ?? Infinity)) return { kind: 'over' };
  return hasFound(hunt, word) ? { kind: 'found' } : null;
}

export function applyHunt<State extends Hunt>(hunt: State, move: HuntMove): State {
  if ('start' in move) return { ...hunt, startedAt: hunt.startedAt ?? move.start };
  if ('end' in move) return { ...hunt, ended: true };
  return hasFound(hunt, move.word) ? hunt : { ...hunt, finds: [...hunt.finds, move] };
}

/** A game's rules, from how it checks a word and scores a round. No other move is refused. */
export function huntRules<Puzzle extends HuntPuzzle, Refusal extends { kind: string }>(
  check: (hunt: Hunt<Puzzle>, find: Find) => Refusal | null,
  result: (hunt: Hunt<Puzzle>) => Pick<Round, 'status' | 'score' | 'outOf'>,
): Rules<Puzzle, Hunt<Puzzle>, HuntMove, Refusal> {
  return {
    start: startHunt,
    check: (hunt, move) => ('word' in move ? check(hunt, move) : null),
    apply: applyHunt,
    result,
  };
}

/** Seconds played by `now`. A clock set back never returns the time that found words took. */
export function elapsed({ startedAt, finds, puzzle }: Hunt, now: number): number {
  if (startedAt === null) return 0;
  const played = Math.max((now - startedAt) / 1000, ...finds.map(({ at = 0 }) => at), 0);
  return Math.min(played, puzzle.seconds ?? Infinity);
}

const isOptionalNumber = (value: unknown): boolean => value === undefined || Number.isFinite(value);

export const isFind = (move: unknown): move is Find =>
  isObject(move) && typeof move.word === 'string' && isOptionalNumber(move.at);

function isHuntMove(move: unknown): boolean {
  if (!isObject(move)) return false;
  return 'start' in move ? Number.isFinite(move.start) : move.end === true || isFind(move);
}

/** Whether a stored round has the shape that `applyHunt` needs. */
export function isHuntRound(
  { puzzle, moves }: { puzzle: unknown; moves: unknown[] },
  letterCount: number,
): boolean {
  return (
    isObject(puzzle) &&
    typeof puzzle.letters === 'string' &&
    puzzle.letters.length === letterCount &&
    isOptionalNumber(puzzle.seconds) &&
    moves.every(isHuntMove)
  );
}
