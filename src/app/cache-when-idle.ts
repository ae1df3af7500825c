import { wordRounds } from '../games/word/saved.ts';
import { today } from '../ui/clock.ts';
import { isInstalled } from '../ui/device.ts';
import { cacheLaterFeatures } from '../ui/loading.ts';

/** A row's reveal has the device to itself. */
const IDLE_AFTER_MS = 3000;

/** Whoever plays or installs the game gets the whole of it offline. A passer-by is spared the bytes. */
export function cacheAllOnceUsed(): void {
  const waiting = new AbortController();
  function start(): void {
    waiting.abort();
    setTimeout(cacheLaterFeatures, IDLE_AFTER_MS);
  }
  if (isInstalled() || wordRounds.peek('daily', today())) return start();
  wordRounds.watch(start, waiting.signal);
  addEventListener('appinstalled', start, { signal: waiting.signal });
}
