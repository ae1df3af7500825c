import * as v from 'valibot';
import type { Game, Refusal } from '../../../core/game.ts';
import type { Result, Turn } from '../../../core/round.ts';
import type { Schema } from '../../../core/schema.ts';

// What the games in which a player finds many words have in common, with or without a clock.

/** Practice keeps clear of the puzzles of this many rounds. */
export const RECENT_ROUNDS = 40;

export interface Find {
  word: string;
  /** Whole seconds since the start, in a timed round. */
  at?: number;
}

export interface HuntPuzzle {
  letters: string;
  /** The time allowed; absent when there is no clock. */
  seconds?: number;
}

/** The start is a move, so the clock is saved with the round. It may settle more of the puzzle. */
export type HuntMove<Puzzle = HuntPuzzle> =
  { start: Partial<Puzzle> } | { word: string } | { end: true };

export interface Hunt<Puzzle extends HuntPuzzle = HuntPuzzle> {
  puzzle: Puzzle;
  startedAt: number | null;
  finds: Find[];
  /** The player ended it. */
  stopped: boolean;
}

export type HuntRefusal = { kind: 'found' } | { kind: 'notStarted' | 'started' };

export interface HuntData {
  isWord(word: string): boolean;
}

export interface HuntOptions<Puzzle extends HuntPuzzle, Data, Why> {
  /** What a start may settle. */
  setUp: Schema<Partial<Puzzle>>;
  /** Whether the round has a Start, before which no word counts. */
  needsStart(puzzle: Puzzle): boolean;
  checkWord(puzzle: Puzzle, word: string, data: Data): Why | null;
  score(hunt: Hunt<Puzzle>, hasEnded: boolean): Result;
}

export const lettersSchema = (count: number): Schema<string> => v.pipe(v.string(), v.length(count));

const hasFound = ({ finds }: Hunt, word: string): boolean =>
  finds.some((find) => find.word === word);

const timeUpAt = ({ startedAt, puzzle }: Hunt): number =>
  startedAt === null ? Infinity : startedAt + 1000 * (puzzle.seconds ?? Infinity);

function apply<Puzzle extends HuntPuzzle>(
  hunt: Hunt<Puzzle>,
  { at, move }: Turn<HuntMove<Puzzle>>,
): Hunt<Puzzle> {
  if (hunt.stopped || at >= timeUpAt(hunt)) return hunt;
  if ('end' in move) return { ...hunt, stopped: true };
  if ('start' in move) {
    return hunt.startedAt === null
      ? { ...hunt, puzzle: { ...hunt.puzzle, ...move.start }, startedAt: at }
      : hunt;
  }
  if (hasFound(hunt, move.word)) return hunt;
  const time = hunt.puzzle.seconds && { at: Math.floor((at - (hunt.startedAt ?? at)) / 1000) };
  return { ...hunt, finds: [...hunt.finds, { word: move.word, ...(time || {}) }] };
}

/** The moves and the clock of a hunt, given how its game checks a word and scores a round. */
export function huntRules<Puzzle extends HuntPuzzle, Data, Why extends Refusal>({
  setUp,
  needsStart,
  checkWord,
  score,
}: HuntOptions<Puzzle, Data, Why>): Pick<
  Game<Puzzle, Hunt<Puzzle>, HuntMove<Puzzle>, Data, Why | HuntRefusal>,
  'move' | 'start' | 'check' | 'apply' | 'result'
> {
  return {
    move: v.union([
      v.object({ start: setUp }),
      v.object({ word: v.string() }),
      v.object({ end: v.literal(true) }),
    ]),
    start: (puzzle) => ({ puzzle, startedAt: null, finds: [], stopped: false }),
    check(hunt, { move }, data) {
      const isWaiting = needsStart(hunt.puzzle) && hunt.startedAt === null;
      if ('start' in move) return isWaiting ? null : { kind: 'started' };
      if (isWaiting) return { kind: 'notStarted' };
      if ('end' in move) return null;
      return hasFound(hunt, move.word)
        ? { kind: 'found' }
        : checkWord(hunt.puzzle, move.word, data);
    },
    apply,
    result(hunt, now) {
      const endsAt = timeUpAt(hunt);
      const isTimed = endsAt < Infinity && !hunt.stopped;
      return { ...score(hunt, hunt.stopped || now >= endsAt), ...(isTimed && { endsAt }) };
    },
  };
}
