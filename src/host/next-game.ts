import { h } from '../ui/dom.ts';
import { pause } from '../ui/motion.ts';
import type { ScreenContext } from '../ui/screen.ts';
import './next-game.css';

/** Holds room for a link to the next unplayed game, which the shelf supplies after `waitMs`. */
export function nextGameSlot(
  { nextGame, signal }: ScreenContext,
  gameId: string,
  waitMs = 0,
): HTMLElement | undefined {
  if (!nextGame) return undefined;
  const slot = h('div', { class: 'next-game' });
  pause(waitMs)
    .then(async () => signal.aborted || slot.append(await nextGame(gameId)))
    // Offline before the shelf was ever fetched: the result is whole without it.
    .catch(() => slot.remove());
  return slot;
}
