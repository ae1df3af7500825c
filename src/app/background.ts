import { player } from '../store/player.ts';
import { cacheAllOnceUsed } from './cache-when-idle.ts';
import { showStorageNotices } from './storage-notices.ts';
import { offerUpdates } from './updates.ts';

/** The chores of a visit, none of which the first guess waits for. */
export async function startBackground(): Promise<void> {
  showStorageNotices();
  offerUpdates();
  cacheAllOnceUsed();
  if (SITE.isOnline) void import('./sync-once-signed-in.ts').catch(() => {});
  if (SITE.isOnline) void import('../games/word/online/send-left-overs.ts').catch(() => {});
  // Loading it would stall the last row's reveal. A failure is reported when a result is due.
  import('../games/word/view/result.ts').catch(() => {});
  const { createdAt } = await player.read();
  // The fallback player is made anew on each load until it is stored.
  if (createdAt >= performance.timeOrigin) player.save(player.peek());
}
