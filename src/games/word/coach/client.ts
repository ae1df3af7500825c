import { wrap, type Endpoint, type Remote } from 'comlink';
import { brand } from 'virtual:brand';
import { avoided, openings } from 'virtual:openings';
import { loadPackedWords, loadSchedule } from '../list-files.ts';
import { difficultyOf, guessesOf, type WordRound } from '../rules/game.ts';
import type { PlayedGame, SiteCoach } from './rules/site-coach.ts';

export const playedGame = (round: WordRound): PlayedGame => ({
  guesses: guessesOf(round),
  answer: round.puzzle.answer,
  difficulty: difficultyOf(round),
  tries: round.puzzle.tries,
});

export type Question<T> = (coach: Remote<SiteCoach>) => Promise<T>;

export interface CoachWorker {
  /** Rejects if the worker or the lists fail to load, or the worker is ended first. */
  ask<T>(question: Question<T>): Promise<T>;
  /** Stops any search and frees all its memory. */
  end(): void;
}

/**
 * Comlink holds an endpoint while its proxy lives, and an unanswered call holds the proxy. Unless
 * the listeners end with the worker, a screen that is left mid-search is never freed.
 */
const endpointOf = (worker: Worker, signal: AbortSignal): Endpoint => ({
  postMessage: (message) => worker.postMessage(message),
  addEventListener: (type, listener) => worker.addEventListener(type, listener, { signal }),
  removeEventListener: (type, listener) => worker.removeEventListener(type, listener),
});

export function startCoach(): CoachWorker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const life = new AbortController();
  const coach = wrap<SiteCoach>(endpointOf(worker, life.signal));
  const opened = Promise.all([loadSchedule(), loadPackedWords()]).then(([schedule, dictionary]) => {
    void coach.open({ schedule, dictionary, avoided, language: brand.language, openings });
  });
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener('error', reject, { signal: life.signal });
    life.signal.addEventListener('abort', reject);
  });
  return {
    ask: (question) => Promise.race([stopped, opened.then(() => question(coach))]),
    end() {
      // The default reason is an error, whose stack would hold the caller.
      life.abort(null);
      worker.terminate();
    },
  };
}

/** Asks a worker of its own, which ends with the answer, or at once when `signal` aborts. */
export async function askCoach<T>(signal: AbortSignal, question: Question<T>): Promise<T> {
  signal.throwIfAborted();
  const { ask, end } = startCoach();
  signal.addEventListener('abort', end);
  return ask(question).finally(() => {
    signal.removeEventListener('abort', end);
    end();
  });
}
