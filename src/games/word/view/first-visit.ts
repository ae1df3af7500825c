import { seenHelp } from '../saved.ts';
import { keyMarkup } from './markup.ts';

/** Puts the three-tile key above a board other than Today's, for a player who is new to the game. */
export function showKeyOnFirstVisit(play: HTMLElement, signal: AbortSignal): void {
  if (seenHelp.peek()) return;
  const key = keyMarkup();
  key.querySelector('button')!.onclick = () => {
    key.remove();
    seenHelp.save(true);
  };
  seenHelp.watch(() => seenHelp.peek() && key.remove(), signal);
  play.prepend(key);
}
