import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { attempt } from '../core/attempt.ts';
import { sameJson } from '../core/json.ts';
import { BESIDE, recordKey, type Decode, type Entry } from './entry.ts';

/** An update that gives nothing leaves the record as it is. */
export type Update = [key: string, update: (stored?: Entry) => Entry | undefined];

export type Entries = Map<string, Entry>;

export interface Database {
  /** Every record whose key begins with `prefix`. */
  read(prefix: string): Promise<Entries>;
  /** Applies every update or none, each to what is stored at that moment. */
  write(updates: Update[]): Promise<Entries>;
  /** The keys of the listed changes after `cursor`, and the cursor that follows them. */
  changedSince(cursor: number): Promise<{ keys: string[]; cursor: number }>;
  clear(): Promise<unknown>;
  /** Rejects if `work` takes too long, though it may still finish. */
  withTimeout<T>(work: Promise<T>): Promise<T>;
}

/** How long the database may take before the journal answers for it; a tenth once it has hung. */
const TIMEOUT_MS = 4000;

// The list of changes has one row for each record of the account, which moves to the end whenever
// that record is written.
const LAST_SEQ = 'last-change';
const rowOf = (seq: number): string => `change:${String(seq).padStart(16, '0')}`;

async function readRange(store: IDBObjectStore, prefix: string, decode: Decode): Promise<Entries> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [slots, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest(store.getAll(range)),
  ]);
  const entries: Entries = new Map();
  slots.forEach((slot, index) => {
    const key = recordKey(slot as string);
    // Only a record's last slot is in use.
    const entry = slots[index + 1] !== slot + BESIDE && decode(key, values[index]);
    if (entry) entries.set(key, { ...entry, saved: true });
  });
  return entries;
}

export function createDatabase(
  id: string,
  decode: Decode,
  isListed: (key: string) => boolean,
): Database {
  let connection: UseStore | undefined;
  let timeout = TIMEOUT_MS;

  function use<T>(
    mode: IDBTransactionMode,
    action: (store: IDBObjectStore) => Promise<T>,
  ): Promise<T> {
    const once = async (): Promise<T> =>
      (connection ??= createStore(id, 'records'))(mode, (store) => {
        const { db } = store.transaction;
        // An open connection would hold up a newer version's upgrade for ever.
        db.onversionchange = () => db.close();
        return action(store);
      });
    // Safari drops connections under a sleeping page, and a second try on a new one works.
    return once().catch(() => {
      connection = undefined;
      return once();
    });
  }

  async function writeAll(store: IDBObjectStore, updates: Update[]): Promise<Entries> {
    const written: Entries = new Map();
    const last = store.get(LAST_SEQ);
    let seq = 0;

    function relist(key: string, stored?: Entry): number {
      // Counting from the clock keeps a cursor good across an erasure.
      seq = Math.max(seq + 1, (Number(last.result) || 0) + 1, Date.now());
      if (typeof stored?.seq === 'number') store.delete(rowOf(stored.seq));
      store.put(key, rowOf(seq));
      store.put(seq, LAST_SEQ);
      return seq;
    }

    function write([key, update]: Update, slots: unknown[]): void {
      const stored = slots.length ? decode(key, slots.at(-1)) : undefined;
      const updated = update(stored);
      if (!updated) return;
      const { v, rev, data, after } = updated;
      const isSame = stored?.rev === rev && sameJson(stored.data, data);
      const entry = isSame
        ? stored
        : {
            v,
            rev,
            data,
            ...(after && { after }),
            ...(isListed(key) && { seq: relist(key, stored) }),
          };
      if (!isSame) store.put(entry, key + BESIDE.repeat(slots.length - Number(!!stored)));
      written.set(key, { ...entry, saved: true });
    }

    for (const update of updates) {
      const slots = store.getAll(IDBKeyRange.bound(update[0], update[0] + BESIDE.repeat(99)));
      slots.onsuccess = () => {
        try {
          write(update, slots.result);
        } catch {
          // It may have been aborted already.
          attempt(() => store.transaction.abort());
        }
      };
    }
    await promisifyRequest(store.transaction);
    return written;
  }

  return {
    read: (prefix) => use('readonly', (store) => readRange(store, prefix, decode)),
    write: (updates) => use('readwrite', (store) => writeAll(store, updates)),
    changedSince: (cursor) =>
      use('readonly', async (store) => {
        const [keys, last] = await Promise.all([
          promisifyRequest(store.getAll(IDBKeyRange.bound(rowOf(cursor), 'change;', true))),
          promisifyRequest(store.get(LAST_SEQ)),
        ]);
        return { keys, cursor: Math.max(cursor, Number(last) || 1) };
      }),
    clear: () => use('readwrite', (store) => promisifyRequest(store.clear().transaction!)),
    withTimeout: (work) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          // Safari's first request to open can go unanswered where a second succeeds.
          connection = undefined;
          timeout = TIMEOUT_MS / 10;
          reject(new Error('The database does not answer.'));
        }, timeout);
        work.then(resolve, reject).then(() => {
          clearTimeout(timer);
          timeout = TIMEOUT_MS;
        });
      }),
  };
}
