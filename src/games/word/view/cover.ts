import type { Day } from '../../../core/calendar.ts';
import { BLANK } from '../../../core/language.ts';
import { isCompact } from '../../../ui/compact.ts';
import { focusTypingSpot } from '../../../ui/typing-spot.ts';
import { sendKey } from '../../../ui/typing.ts';
import './cover.css';
import { dateLabel, numberLabel } from './labels.ts';

/** Dates Today's cover, and has Play act as Enter does. */
export function setUpCover(cover: HTMLElement, day: Day): void {
  // The compact game has none. It goes once the caller has placed it, before any paint.
  if (isCompact()) queueMicrotask(() => cover.remove());
  cover.querySelector('b')!.textContent = numberLabel(day);
  cover.querySelector('span')!.textContent = dateLabel(day);
  cover.querySelector('button')!.onclick = ({ detail: clicks }) => {
    sendKey('enter');
    // After a mouse's click, the focus ring would only be in the way.
    if (clicks === 0) focusTypingSpot();
  };
}

/** While the cover is up, a letter passes it and is typed, and Enter only passes it. */
export function getsPastCover(cover: Element | null, key: string, pass: () => void): boolean {
  if (!cover?.isConnected) return true;
  if (key === 'backspace' || key === BLANK) return false;
  pass();
  return key !== 'enter';
}
