import { nextMidnight, type Day } from '../../../core/calendar.ts';
import { everySecond, today } from '../../../ui/clock.ts';
import { h } from '../../../ui/dom.ts';
import copy from '../copy/result.json';

function timeLeft(): string {
  const now = new Date();
  const seconds = Math.ceil((nextMidnight(now).getTime() - now.getTime()) / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

/** Counts down to the word after `day`'s, and then offers it. */
export function createNextWord(day: Day, open: () => void, signal: AbortSignal): HTMLElement {
  const timer = h('b', { role: 'timer' });
  const waiting = h('p', { class: 'next-word' }, `${copy.nextWord} `, timer);
  const offer = h('button', { class: 'button', onclick: open }, copy.newWord);
  const el = h('div', { class: 'buttons' });
  const tick = (): void => {
    const shown = day === today() ? waiting : offer;
    timer.textContent = timeLeft();
    if (el.firstChild !== shown) el.replaceChildren(shown);
  };
  tick();
  everySecond(tick, signal);
  return el;
}
