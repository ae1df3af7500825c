import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { BESIDE, FORMAT_VERSION, recordKey, type Decode, type Entry } from './entry.ts';

/** An update that gives nothing leaves the record as it is. */
export type Change = [key: string, update: (stored?: Entry) => Entry | undefined];

export interface Database {
  use<T>(mode: IDBTransactionMode, action: (store: IDBObjectStore) => Promise<T>): Promise<T>;
  read(prefix: string): Promise<Map<string, Entry>>;
  /** Applies every change or none, each against what is stored at that moment. */
  change(changes: Change[]): Promise<Map<string, Entry>>;
  /** Rejects if `work` takes too long, though it may still finish. */
  patiently<T>(work: Promise<T>): Promise<T>;
}

/** How long the database may take before the journal answers for it; a tenth once it has hung. */
const PATIENCE_MS = 4000;

export function createDatabase(id: string, decode: Decode): Database {
  let connection: UseStore | undefined;
  let patience = PATIENCE_MS;

  const use: Database['use'] = (mode, action) => {
    const once = async (): ReturnType<typeof action> =>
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
  };

  async function readRange(store: IDBObjectStore, prefix: string): Promise<Map<string, Entry>> {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [slots, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest(store.getAll(range)),
    ]);
    const entries = new Map<string, Entry>();
    slots.forEach((slot, index) => {
      const key = recordKey(slot as string);
      // Only a record's last slot is in use.
      const entry = slots[index + 1] !== slot + BESIDE && decode(key, values[index]);
      if (entry) entries.set(key, { ...entry, saved: true });
    });
    return entries;
  }

  async function changeAll(store: IDBObjectStore, changes: Change[]): Promise<Map<string, Entry>> {
    const written = new Map<string, Entry>();
    for (const [key, update] of changes) {
      const request = store.getAll(IDBKeyRange.bound(key, key + BESIDE.repeat(99)));
      request.onsuccess = () => {
        try {
          const { length } = request.result;
          const stored = length ? decode(key, request.result.at(-1)) : undefined;
          const updated = update(stored);
          if (!updated) return;
          const entry: Entry = { v: FORMAT_VERSION, rev: updated.rev, data: updated.data };
          store.put(entry, key + BESIDE.repeat(stored ? length - 1 : length));
          written.set(key, { ...entry, saved: true });
        } catch {
          store.transaction.abort();
        }
      };
    }
    await promisifyRequest(store.transaction);
    return written;
  }

  return {
    use,
    read: (prefix) => use('readonly', (store) => readRange(store, prefix)),
    change: (changes) => use('readwrite', (store) => changeAll(store, changes)),
    patiently: (work) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          // Safari's first request to open can go unanswered where a second succeeds.
          connection = undefined;
          patience = PATIENCE_MS / 10;
          reject(new Error('The database does not answer.'));
        }, patience);
        work.then(resolve, reject).then(() => {
          clearTimeout(timer);
          patience = PATIENCE_MS;
        });
      }),
  };
}
