import { wordRounds } from '../games/word/saved.ts';
import { today } from '../ui/clock.ts';
import { isInstalled } from '../ui/device.ts';
import { cacheLaterFeatures, LULL_IN_PLAY_MS } from '../ui/loading.ts';

/** Whoever plays or installs the game gets the whole of it offline. A passer-by is spared the bytes. */
export function cacheAllOnceUsed(): void {
  const start = (): void => cacheLaterFeatures(LULL_IN_PLAY_MS);
  if (isInstalled() || wordRounds.peek('daily', today())) start();
  wordRounds.watch(start);
  addEventListener('appinstalled', start);
}
