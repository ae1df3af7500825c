import { signedIn } from './signed-in.ts';

export type SyncState = 'synced' | 'waiting' | 'offline';

const changes = new EventTarget();

/** Missing while sync is off. It is kept on the root element, where the quiet mark's style finds it. */
export const syncState = (): SyncState | undefined =>
  document.documentElement.dataset.sync as SyncState | undefined;

export function showSync(wanted: SyncState): void {
  const state = signedIn.peek()?.syncs ? wanted : undefined;
  if (state === syncState()) return;
  if (state) document.documentElement.dataset.sync = state;
  else delete document.documentElement.dataset.sync;
  changes.dispatchEvent(new Event('change'));
}

export const watchSyncState = (listener: () => void, signal: AbortSignal): void =>
  changes.addEventListener('change', listener, { signal });

/** Resolves once nothing is waiting to be sent, or it is clear that it cannot be. */
export function syncSettled(): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve) => {
    const look = (): void => void (syncState() === 'waiting' || resolve());
    watchSyncState(look, waiting.signal);
    look();
  }).finally(() => waiting.abort());
}
