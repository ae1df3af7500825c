import { every } from '../ui/clock.ts';
import { h } from '../ui/dom.ts';
import { announce } from '../ui/messages.ts';
import { fill } from '../ui/text.ts';
import copy from './copy/shelf-game.json';

const TICK_MS = 100;
const SPOKEN_AT = [120, 60, 30, 10];

/** What a clock needs of a round, whether this device keeps it or a room does. */
export interface Timed {
  readonly round: { endsAt?: number };
  now(): number;
  tick?(): void;
}

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const secondsLeft = (session: Timed): number =>
  Math.max(0, Math.ceil(((session.round.endsAt ?? Infinity) - session.now()) / 1000));

export interface ClockOptions {
  /** Called with the whole seconds left, at once and whenever they change. */
  onSecond(left: number): void;
  /** What else to say when the time left is spoken. */
  news?(): string;
}

/** A timed round's clock, which is worked out from its saved start and never counted. */
export function createClock(
  session: Timed,
  look: string,
  options: ClockOptions,
  signal: AbortSignal,
): HTMLElement {
  const el = h('p', { class: look, role: 'timer' });
  let shown: number;

  function show(): void {
    shown = secondsLeft(session);
    el.textContent = formatClock(shown);
    el.classList.toggle('urgent', shown <= 10);
    options.onSecond(shown);
  }

  function tick(): void {
    if (secondsLeft(session) === shown && shown > 0) return;
    show();
    session.tick?.();
    if (SPOKEN_AT.includes(shown))
      announce(`${fill(copy.secondsLeft, { n: shown })} ${options.news?.() ?? ''}`);
  }

  show();
  every(TICK_MS, tick, signal);
  return el;
}
