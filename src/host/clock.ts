import { announce } from '../ui/messages.ts';
import { fill } from '../ui/text.ts';
import copy from './copy/shelf-game.json';
import { elapsed, type Hunt } from '../games/hunt/rules/hunt.ts';

const TICK_MS = 100;
const SPOKEN_AT = [120, 60, 30, 10];

export interface Countdown {
  hunt(): Hunt;
  /** Called with the whole seconds left whenever they change. */
  onSecond(left: number): void;
  onTimeUp(): void;
  /** What else to say when the time left is spoken. */
  news?(): string;
}

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const secondsLeft = (hunt: Hunt): number =>
  Math.ceil((hunt.puzzle.seconds ?? Infinity) - elapsed(hunt, Date.now()));

/** Follows a timed round's clock, which is worked out from its saved start and never counted. */
export function runCountdown(countdown: Countdown, signal: AbortSignal): void {
  let shown: number | undefined;
  function tick(): void {
    const hunt = countdown.hunt();
    const left = secondsLeft(hunt);
    if (hunt.startedAt === null || hunt.ended || left === shown || left === Infinity) return;
    shown = left;
    countdown.onSecond(left);
    if (left === 0) return countdown.onTimeUp();
    if (!SPOKEN_AT.includes(left)) return;
    announce(`${fill(copy.secondsLeft, { n: left })} ${countdown.news?.() ?? ''}`);
  }
  if (signal.aborted) return;
  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  queueMicrotask(tick);
}
