import { sameJson } from '../core/json.ts';
import { kindOfKey, type Kind } from '../core/kind.ts';
import { MOST_RECORD_BYTES, SYNC_PAGE, type SyncAnswer } from '../core/online.ts';
import { checkEntry } from '../store/entry.ts';
import { changesSince, takeIn, type Change } from '../store/exchange.ts';
import type { Store } from '../store/store.ts';
import { PROGRESS_ID, progressIn } from './progress.ts';

export interface Link {
  account: string;
  send(body: { account: string; cursor: string; changes: Change[] }): Promise<SyncAnswer<Change>>;
  /** False once the player has signed out, after which nothing more may be taken in. */
  isLive(): boolean;
}

export interface Exchange {
  /**
   * Sends the outbox and takes in what is new. With `onlyIfUnsent` it asks nothing of the server
   * while the outbox is empty. Gives the count of records that the server would not take.
   */
  (link: Link, onlyIfUnsent?: boolean): Promise<number>;
}

/** Pages that the server will accept, and the count of records too large for any. */
function pagesOf(changes: Change[]): { pages: Change[][]; tooLarge: number } {
  const pages: Change[][] = [];
  let [bytes, tooLarge] = [Infinity, 0];
  for (const change of changes) {
    const size = new TextEncoder().encode(JSON.stringify(change)).length;
    if (size > MOST_RECORD_BYTES) {
      tooLarge += 1;
      continue;
    }
    if (bytes >= SYNC_PAGE.bytes || pages.at(-1)!.length === SYNC_PAGE.records) {
      pages.push([]);
      bytes = 0;
    }
    pages.at(-1)!.push(change);
    bytes += size;
  }
  return { pages, tooLarge };
}

/** A failure at any point loses nothing, since a cursor moves only after its records have. */
export function createExchange(store: Store, kinds: Kind[]): Exchange {
  for (const kind of kinds) store.collection(kind);
  const saved = progressIn(store);
  const kindNames = kinds.map(({ name }) => name).join();

  /** A newer server may know kinds that this page does not. They come again after an update. */
  function isUsable({ key, ...entry }: Change): boolean {
    const kind = kindOfKey(store.inner.kinds, key);
    return (
      kind?.scope === 'account' && typeof checkEntry(key, { v: 1, ...entry }, kind) !== 'string'
    );
  }

  return async ({ account, send, isLive }, onlyIfUnsent = false) => {
    const before = await saved.read(PROGRESS_ID);
    if (before?.owner !== account) throw new Error('This device holds another account’s games.');
    let { sent, got } = before.kinds === kindNames ? before : { sent: 0, got: '' };
    const save = async (): Promise<unknown> => {
      const present = saved.peek(PROGRESS_ID);
      const next = { ...present!, kinds: kindNames, sent, got };
      return isLive() && !sameJson(present, next) && saved.save(PROGRESS_ID, next);
    };
    /** What the server is known to hold, which need not go back to it. */
    const held = new Map<string, Change>();
    let [mustAsk, refused] = [!onlyIfUnsent, 0];

    rounds: while (isLive()) {
      const { changes, cursor } = await changesSince(store, sent);
      const outbox = changes.filter((change) => !sameJson(held.get(change.key), change));
      const { pages, tooLarge } = pagesOf(outbox);
      const isLast = pages.length === 0 && !mustAsk;
      refused += tooLarge;
      while (pages.length > 0 || mustAsk) {
        const answer = await send({ account, cursor: got, changes: pages.shift() ?? [] });
        if (!isLive()) break rounds;
        if (answer.isAfresh) held.clear();
        const arrived = answer.changes.filter(isUsable);
        if (arrived.length > 0) await takeIn(store, arrived);
        for (const change of arrived) held.set(change.key, change);
        refused += answer.refused.length;
        [got, mustAsk] = [answer.cursor, answer.hasMore];
        if (answer.isAfresh) sent = 0;
        await save();
        if (answer.isAfresh) continue rounds;
      }
      sent = cursor;
      await save();
      if (isLast) break;
    }
    return refused;
  };
}
