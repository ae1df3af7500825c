import { localDay, type Day } from '../core/calendar.ts';

export const today = (): Day => localDay(new Date());

/** Calls `listener` when the page comes back from the background or from sleep. */
export function onWake(listener: () => void, signal?: AbortSignal): void {
  const wake = (): void => {
    if (document.visibilityState === 'visible') listener();
  };
  document.addEventListener('visibilitychange', wake, { signal });
  addEventListener('pageshow', (event) => event.persisted && wake(), { signal });
}

export function every(ms: number, listener: () => void, signal: AbortSignal): void {
  if (signal.aborted) return;
  const timer = setInterval(listener, ms);
  signal.addEventListener('abort', () => clearInterval(timer));
}

export const everySecond = (listener: () => void, signal: AbortSignal): void =>
  every(1000, listener, signal);

/** Polls rather than waits for midnight, since sleep and clock changes upset a long timer. */
export function onNewDay(listener: () => void, signal: AbortSignal): void {
  let day = today();
  const look = (): void => {
    if (day === today()) return;
    day = today();
    listener();
  };
  everySecond(look, signal);
  onWake(look, signal);
}
