import type { WordRound } from '../rules/game.ts';

export async function skillChart(
  finished: WordRound[],
  signal: AbortSignal,
): Promise<HTMLElement | null> {
  void [finished, signal];
  return null;
}
