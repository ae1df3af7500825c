import { oneAtATime } from '../../../ui/button.ts';
import { every, onWake } from '../../../ui/clock.ts';

const EVERY_MS = 10_000;

/** Keeps a maker's results fresh while they are on screen. A failure waits for the next time. */
export function keepAsking(ask: () => Promise<unknown>, signal: AbortSignal): void {
  const again = oneAtATime(() => document.hidden || ask().catch(() => {}));
  every(EVERY_MS, again, signal);
  onWake(again, signal);
}
