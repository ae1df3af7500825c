import { wrap, type Remote } from 'comlink';
import { brand } from 'virtual:brand';
import { avoided, openings } from 'virtual:openings';
import { loadDictionary, loadSchedule } from '../lists.ts';
import { difficultyOf, type WordRound } from '../rules/game.ts';
import type { Desk, Game } from './rules/desk.ts';

export const gameOf = (round: WordRound): Game => ({
  guesses: round.moves,
  answer: round.puzzle.answer,
  difficulty: difficultyOf(round),
  tries: round.limit ?? brand.tries,
});

/**
 * Does `work` with a coach in a worker of its own. The worker ends with the work, which frees all
 * its memory, or at once when `signal` aborts; the promise then rejects.
 */
export async function withCoach<T>(
  signal: AbortSignal,
  work: (coach: Remote<Desk>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const done = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('The coach could not start.'));
    signal.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
  });

  async function run(): Promise<T> {
    const coach = wrap<Desk>(worker);
    const [schedule, words] = await Promise.all([loadSchedule(), loadDictionary()]);
    const { language } = brand;
    void coach.open({ schedule, dictionary: words.join(' '), avoided, language, openings });
    return work(coach);
  }

  try {
    return await Promise.race([stopped, run()]);
  } finally {
    done.abort();
    worker.terminate();
  }
}
