import { wrap } from 'comlink';
import type { Puzzle } from '../rules/bank.ts';
import { GUESSES } from '../rules/game.ts';
import type { Guesser, Reply } from './guesser.ts';
import type { Service } from './guesser-worker.ts';

/** The model in a worker, which is told the clue alone, and ends with the screen. */
export function deviceGuesser(parts: Blob[], puzzle: Puzzle, signal: AbortSignal): Guesser {
  const worker = new Worker(new URL('./guesser-worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  const broken: Reply = { kind: 'broken' };
  const failed = new Promise<Reply>((resolve) => (worker.onerror = () => resolve(broken)));
  const service = wrap<Service>(worker);
  void service.open(parts);

  async function ask(clue: string): Promise<Reply> {
    const { unknown, clipped, ranking } = await service.consider(clue);
    // Elsewhere, leaving out vowels would be the cheap way to a short clue.
    const [word] = puzzle.constraint === 'no-vowels' ? unknown : [...unknown, ...clipped];
    if (word) return { kind: 'unknown', word };
    if (ranking.length === 0) return { kind: 'vague' };
    const place = ranking.indexOf(puzzle.word) + 1;
    return { guesses: ranking.slice(0, GUESSES), ...(place > 0 && { place }) };
  }
  return (clue) => Promise.race([failed, ask(clue).catch(() => broken)]);
}
