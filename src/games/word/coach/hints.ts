import type { WordRound } from '../rules/game.ts';

export function showHint(round: WordRound, play: HTMLElement, signal: AbortSignal): void {
  void [round, play, signal];
}
