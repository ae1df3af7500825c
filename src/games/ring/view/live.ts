import type { LiveRound } from '../../../host/room-screen.ts';
import type { Move, Why } from '../rules/moves.ts';
import type { RingView } from '../rules/view.ts';

/** All that the screens know of a game, so that they serve solo play and rooms alike. */
export type Live = Pick<
  LiveRound<RingView, Move, Why>,
  'view' | 'now' | 'send' | 'watch' | 'onRefusal'
>;

/** Calls `listener` now, and after each change until `signal` aborts. */
export function follow(live: Live, signal: AbortSignal, listener: (view: RingView) => void): void {
  live.watch(() => signal.aborted || listener(live.view));
  listener(live.view);
}

/** Calls `draw` only when `part` has changed, so that a team-mate's letter redraws nothing. */
export function whenChanged(draw: () => void): (part: unknown) => void {
  let last: string | undefined;
  return (part) => {
    const next = JSON.stringify(part);
    if (next === last) return;
    last = next;
    draw();
  };
}
