import { randomId } from '../store/player.ts';
import type { ScreenContext } from '../ui/screen.ts';
import { newRound, roundsOf, startSession, type Session, type ShelfGame } from './session.ts';

const RECENT_ROUNDS = 40;
/** A result outlasts a reload, but a later visit starts afresh. */
const RESULT_KEPT_MS = 10 * 60_000;

let wantsAnother = false;

/** Builds the screen again on a new practice puzzle. */
export function playAnother({ reopen }: ScreenContext): void {
  wantsAnother = true;
  reopen();
}

/**
 * Opens the latest round of a mode that has no end of puzzles, or deals a new one.
 * `deal` is given the puzzles played lately in any mode, to keep clear of.
 */
export async function openPractice<Puzzle, State, Move>(
  game: ShelfGame<Puzzle, State, Move>,
  { signal }: ScreenContext,
  deal: (recent: Puzzle[]) => Puzzle,
  mode = 'practice',
): Promise<Session<Puzzle, State, Move>> {
  const afresh = wantsAnother;
  wantsAnother = false;
  const rounds = (await roundsOf(game).list()).sort((a, b) => b.startedAt - a.startedAt);
  const last = rounds.find((round) => round.mode === mode);
  const isCurrent =
    last?.status === 'playing' || Date.now() - (last?.finishedAt ?? 0) < RESULT_KEPT_MS;
  if (last && isCurrent && !afresh) return startSession(game, last, signal);
  const puzzle = deal(rounds.slice(0, RECENT_ROUNDS).map((round) => round.puzzle));
  return startSession(game, newRound(game, { mode, key: randomId(), puzzle }), signal);
}
