import { isOver } from '../core/round.ts';
import { focusResult } from './result.ts';
import type { Session } from './session.ts';

export interface Scenes {
  /** Built once, and left to follow the round by itself until `signal` aborts. */
  board(signal: AbortSignal): HTMLElement;
  /** It is `fresh` when the last move was just made here. */
  result(fresh: boolean): HTMLElement;
}

/** Keeps a round's board on the stage while it is played, and then its result. */
export function showRound(
  stage: HTMLElement,
  session: Pick<Session, 'round' | 'watch'>,
  scenes: Scenes,
  signal: AbortSignal,
): void {
  let playing: AbortController | undefined;
  function draw(fresh: boolean): void {
    if (!isOver(session.round)) {
      if (playing) return;
      playing = new AbortController();
      return stage.replaceChildren(scenes.board(playing.signal));
    }
    playing?.abort();
    playing = undefined;
    const result = scenes.result(fresh);
    stage.replaceChildren(result);
    if (!fresh) return;
    scrollTo(0, 0);
    focusResult(result);
  }
  signal.addEventListener('abort', () => playing?.abort());
  session.watch(draw);
  if (!signal.aborted) draw(false);
}
