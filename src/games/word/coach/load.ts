import type { WordRound } from '../rules/game.ts';

/** The only way into the coach from the rest of the site. */
export const loadCoach = (): Promise<typeof import('./index.ts')> =>
  FEATURES.coach ? import('./index.ts') : Promise.reject(new Error('The coach is turned off.'));

/** Has the coach work ahead on a game's review. If it cannot load, Review says so when opened. */
export function prepareReview(round: WordRound, signal: AbortSignal): void {
  if (!FEATURES.coach || signal.aborted || round.score === 0) return;
  loadCoach().then(
    (coach) => coach.prepareReview(round, signal),
    () => {},
  );
}
