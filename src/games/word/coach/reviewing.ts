import type { WordRound } from '../rules/game.ts';
import { gameOf, withCoach } from './client.ts';
import type { CoachTurn } from './rules/coach.ts';
import type { ReviewEntry } from './rules/review.ts';
import { gameId } from './rules/skill-log.ts';
import { gameSkill } from './rules/summary.ts';
import { saveScores } from './saved-skill.ts';

export type Reviewed = [entries: ReviewEntry[], coachs: CoachTurn[]];

interface Job {
  id: string;
  result: Promise<Reviewed>;
  cancel(): void;
}

let latest: Job | undefined;

function startJob(round: WordRound, id: string): Job {
  const game = gameOf(round);
  const search = new AbortController();
  const result = withCoach(search.signal, (coach) =>
    Promise.all([coach.review(game), coach.play(game)]),
  );
  result.then(
    ([entries]) => saveScores(new Map([[gameId(round), gameSkill(entries)]])),
    () => {
      if (latest?.result === result) latest = undefined;
    },
  );
  return { id, result, cancel: () => search.abort() };
}

/** The latest review is kept, so one that was begun ahead of time is not searched again. */
export function reviewOf(round: WordRound, signal?: AbortSignal): Promise<Reviewed> {
  const id = JSON.stringify([gameId(round), gameOf(round)]);
  if (latest?.id !== id) {
    latest?.cancel();
    latest = startJob(round, id);
  }
  signal?.addEventListener('abort', latest.cancel);
  return latest.result;
}
