import { wrap, type Endpoint, type Remote } from 'comlink';
import { brand } from 'virtual:brand';
import { avoided, openings } from 'virtual:openings';
import { loadSchedule } from '../list-files.ts';
import { loadDictionary } from '../lists.ts';
import { difficultyOf, guessesOf, type WordRound } from '../rules/game.ts';
import type { Desk, Game } from './rules/desk.ts';

export const gameOf = (round: WordRound): Game => ({
  guesses: guessesOf(round),
  answer: round.puzzle.answer,
  difficulty: difficultyOf(round),
  tries: round.puzzle.tries,
});

interface Running {
  end(): void;
  /** Resolves once it has been sent the word lists. */
  opened: Promise<Remote<Desk>>;
  /** Rejects if the worker or the lists fail to load. */
  failed: Promise<never>;
}

/** A spare worker that no job has taken by then is ended. */
const SPARE_MS = 2000;
let spare: Running | undefined;

/**
 * Comlink holds an endpoint while its proxy lives, and an unanswered call holds the proxy. Unless
 * the listeners end with the worker, a screen that is left mid-search is never freed.
 */
const endpointOf = (worker: Worker, signal: AbortSignal): Endpoint => ({
  postMessage: (message) => worker.postMessage(message),
  addEventListener: (type, listener) => worker.addEventListener(type, listener, { signal }),
  removeEventListener: (type, listener) => worker.removeEventListener(type, listener),
});

function start(): Running {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const life = new AbortController();
  const opened = Promise.all([loadSchedule(), loadDictionary()]).then(([schedule, words]) => {
    const coach = wrap<Desk>(endpointOf(worker, life.signal));
    const { language, tries } = brand;
    void coach.open({ schedule, dictionary: words.join(' '), avoided, language, tries, openings });
    return coach;
  });
  const failed = new Promise<never>((_, reject) => {
    const fail = (): void => reject(new Error('The coach could not start.'));
    worker.addEventListener('error', fail, { signal: life.signal });
    opened.catch(reject);
  });
  failed.catch(() => {});
  const end = (): void => {
    // The default reason is an error, whose stack would hold the caller.
    life.abort(null);
    worker.terminate();
  };
  return { end, opened, failed };
}

/** Starts a worker ahead of the job that is about to need it. */
export function warmUp(): void {
  try {
    spare ??= start();
  } catch {
    // The job will meet the same fault, and has a screen to report it on.
  }
  setTimeout(() => {
    spare?.end();
    spare = undefined;
  }, SPARE_MS);
}

/**
 * Does `work` with a coach in a worker of its own. The worker ends with the work, which frees all
 * its memory, or at once when `signal` aborts; the promise then rejects.
 */
export async function withCoach<T>(
  signal: AbortSignal,
  work: (coach: Remote<Desk>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const { end, opened, failed } = spare ?? start();
  spare = undefined;
  const done = new AbortController();
  const cancelled = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
  });
  try {
    return await Promise.race([cancelled, failed, opened.then(work)]);
  } finally {
    done.abort();
    end();
  }
}
