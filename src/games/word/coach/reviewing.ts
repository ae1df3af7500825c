import { brand } from 'virtual:brand';
import { isOver } from '../../../core/round.ts';
import type { WordRound } from '../rules/game.ts';
import { playedGame, startCoach, type CoachWorker, type Question } from './client.ts';
import type { CoachTurn } from './rules/coach.ts';
import type { ReviewEntry } from './rules/review.ts';
import { canBeScored, gameId } from './rules/skill-log.ts';
import { gameSkill } from './rules/summary.ts';
import { saveScores } from './saved-skill.ts';
import { buildReview } from './view/page.ts';

export type Reviewed = [entries: ReviewEntry[], coachTurns: CoachTurn[]];

/** Long enough for the review's screen to take a search over from the game's. */
const HAND_OVER_MS = 1000;

/** One worker follows a game from its first guess to its review, and remembers what it finds. */
let worker: CoachWorker | undefined;
let ending: ReturnType<typeof setTimeout> | undefined;
/** Kept, so that a review that was made ahead of time is not searched again. */
let latest: { id: string; result: Promise<Reviewed> } | undefined;

function endWorker(): void {
  worker?.end();
  worker = undefined;
}

function endSoon(): void {
  ending = setTimeout(endWorker, HAND_OVER_MS);
}

function keepWorkerUntil(signal: AbortSignal): void {
  clearTimeout(ending);
  signal.addEventListener('abort', endSoon);
}

async function ask<T>(question: Question<T>): Promise<T> {
  const asked = (worker ??= startCoach());
  return asked.ask(question).catch((error: unknown) => {
    if (worker === asked) endWorker();
    throw error;
  });
}

export function reviewOf(round: WordRound, signal: AbortSignal): Promise<Reviewed> {
  keepWorkerUntil(signal);
  const game = playedGame(round);
  const id = JSON.stringify([gameId(round), game]);
  if (latest?.id === id) return latest.result;
  const result = ask((coach) => Promise.all([coach.review(game), coach.play(game)]));
  latest = { id, result };
  result.then(
    ([entries]) => {
      if (latest?.result === result) endWorker();
      return saveScores(new Map([[gameId(round), gameSkill(entries)]]));
    },
    () => {
      if (latest?.result === result) latest = undefined;
    },
  );
  return result;
}

/** Searches as much of a review as the guesses so far allow. Review itself reports any failure. */
export function prepareReview(round: WordRound, signal: AbortSignal): void {
  if (signal.aborted || !canBeScored(round, brand.wordLength)) return;
  keepWorkerUntil(signal);
  const work = isOver(round)
    ? reviewOf(round, signal).then((reviewed) => buildReview(round, reviewed))
    : ask((coach) => coach.prepare(playedGame(round)));
  work.catch(() => {});
}
