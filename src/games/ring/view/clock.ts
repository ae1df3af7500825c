import { formatClock } from '../../../host/clock.ts';
import { every } from '../../../ui/clock.ts';
import { h } from '../../../ui/dom.ts';
import { announce } from '../../../ui/messages.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import { parSeconds } from '../rules/state.ts';
import { follow, type Live } from './live.ts';

const SPOKEN_AT = [120, 60, 30, 10];
const WARNING_S = 10;

export const secondsUntil = (live: Live, moment: number): number =>
  Math.max(0, Math.ceil((moment - live.now()) / 1000));

/** Calls `draw` now, after each change, and often enough to show seconds. */
export function keepTime(live: Live, signal: AbortSignal, draw: () => void): void {
  follow(live, signal, draw);
  every(200, draw, signal);
}

/** Sets an element's text, and says whether that changed it. */
export function setText(el: Element, text: string): boolean {
  if (el.textContent === text) return false;
  el.textContent = text;
  return true;
}

/** The time taken against par, or the time left where there is a limit. */
export function gameClock(live: Live, signal: AbortSignal): HTMLElement {
  const { size, limitAt } = live.view;
  const figure = h('b', { role: 'timer' });
  const note = limitAt ? copy.left : fill(copy.par, { time: formatClock(parSeconds(size)) });
  keepTime(live, signal, () => {
    const { origin, restsAt } = live.view;
    const taken = Math.max(0, Math.min(live.now(), restsAt ?? Infinity) - origin);
    const seconds = limitAt ? secondsUntil(live, limitAt) : Math.floor(taken / 1000);
    if (!setText(figure, formatClock(seconds))) return;
    figure.classList.toggle('urgent', limitAt ? seconds <= 30 : seconds > parSeconds(size));
    if (limitAt && SPOKEN_AT.includes(seconds)) announce(fill(copy.secondsLeft, { n: seconds }));
  });
  return h('p', { class: 'ring-clock' }, figure, h('span', {}, note));
}

/** The wait for the next timed turn; empty without a timer. */
export function turnClock(live: Live, signal: AbortSignal): HTMLElement {
  const el = h('span', { class: 'ring-turns' });
  keepTime(live, signal, () => {
    const { turnsAt } = live.view;
    const left = turnsAt === null ? null : secondsUntil(live, turnsAt);
    if (!setText(el, left === null ? '' : fill(copy.turnsIn, { time: formatClock(left) }))) return;
    el.classList.toggle('urgent', left !== null && left <= WARNING_S);
    if (left === WARNING_S) announce(fill(copy.turnsSoon, { n: left }));
  });
  return el;
}
