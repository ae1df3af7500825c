import type { Kind } from '../core/kind.ts';
import { store } from '../store/index.ts';
import { every, onWake } from '../ui/clock.ts';
import { notify } from '../ui/notices.ts';
import { refreshAccount } from './account.ts';
import { api, ApiError } from './api.ts';
import copy from './copy/online-sync.json';
import { createExchange } from './exchange.ts';
import { signedIn } from './signed-in.ts';
import { showSync, syncState } from './sync-state.ts';
import './sync-mark.css';

/** Long enough for a row's reveal to have the device to itself at its start. */
const GATHER_MS = 400;
const ASK_EVERY_MS = 60_000;
const FIRST_RETRY_MS = 2000;

/** Keeps this device and its account in step for as long as the page is open. No move waits for it. */
export function startSync(kinds: Kind[]): void {
  const exchange = createExchange(store, kinds);
  const syncing = (): string | undefined =>
    signedIn.peek()?.syncs ? signedIn.peek()!.id : undefined;
  let due: 'ask' | 'send' | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isRunning, hasWarned, retryMs] = [false, false, FIRST_RETRY_MS];

  async function runOnce(account: string, onlyIfUnsent: boolean): Promise<void> {
    const link = {
      account,
      send: (body: unknown) => api<never>('POST', '/sync', body),
      isLive: () => syncing() === account,
    };
    if ((await exchange(link, onlyIfUnsent)) > 0 && !hasWarned) {
      hasWarned = true;
      notify(copy.refused);
    }
  }

  async function run(): Promise<void> {
    if (isRunning) return;
    isRunning = true;
    try {
      for (let account; due && (account = syncing());) {
        const onlyIfUnsent = due === 'send';
        due = undefined;
        await runOnce(account, onlyIfUnsent);
      }
      retryMs = FIRST_RETRY_MS;
      showSync('synced');
    } catch (error) {
      const code = error instanceof ApiError && error.code;
      if (code === 'signedOut') notify(copy.signedOut);
      if (code === 'otherAccount') await refreshAccount().catch(() => {});
      showSync('offline');
      want('ask', retryMs);
      retryMs = Math.min(retryMs * 2, ASK_EVERY_MS);
    } finally {
      isRunning = false;
    }
  }

  function want(work: 'ask' | 'send', afterMs = 0): void {
    if (due !== 'ask') due = work;
    clearTimeout(timer);
    timer = setTimeout(run, afterMs);
  }

  function wantVisibly(work: 'ask' | 'send', afterMs = 0): void {
    if (!syncing()) return;
    if (syncState() !== 'offline') showSync('waiting');
    want(work, afterMs);
  }

  let followed: string | undefined;
  function follow(): void {
    if (followed === syncing()) return;
    followed = syncing();
    showSync('waiting');
    want('ask');
  }

  for (const { name } of kinds) store.inner.watch(`${name}/`)(() => wantVisibly('send', GATHER_MS));
  signedIn.watch(follow);
  onWake(() => wantVisibly('ask'));
  addEventListener('online', () => wantVisibly('ask'));
  addEventListener('offline', () => showSync('offline'));
  every(ASK_EVERY_MS, () => document.hidden || want('ask'), new AbortController().signal);
  follow();
}
