import { clear, createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { BESIDE, recordKey, type Decode, type Entry } from './entry.ts';

export type Change = [key: string, update: (stored: Entry | undefined) => Entry];

export interface Database {
  read(prefix: string): Promise<Map<string, Entry>>;
  /** Applies every change or none, each against what is stored at that moment. */
  change(changes: Change[]): Promise<Map<string, Entry>>;
  clear(): Promise<void>;
}

export function createDatabase(id: string, decode: Decode): Database {
  let connection: UseStore | undefined;

  // Safari drops connections under a sleeping page, and a second try on a new one works.
  async function connected<T>(action: (use: UseStore) => Promise<T>, retry = true): Promise<T> {
    try {
      return await action((connection ??= createStore(id, 'records')));
    } catch (error) {
      connection = undefined;
      if (retry) return connected(action, false);
      throw error;
    }
  }

  async function readRange(store: IDBObjectStore, prefix: string): Promise<Map<string, Entry>> {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [slots, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest(store.getAll(range)),
    ]);
    const entries = new Map<string, Entry>();
    slots.forEach((slot, index) => {
      const key = recordKey(slot as string);
      const entry = decode(key, values[index]);
      if (entry && !entries.has(key)) entries.set(key, entry);
    });
    return entries;
  }

  async function changeAll(store: IDBObjectStore, changes: Change[]): Promise<Map<string, Entry>> {
    const written = new Map<string, Entry>();
    const apply = ([key, update]: Change, slot: string): void => {
      const request = store.get(slot);
      request.onsuccess = () => {
        try {
          const empty = request.result === undefined;
          const stored = empty ? undefined : decode(key, request.result);
          if (!empty && !stored) return apply([key, update], slot + BESIDE);
          written.set(key, update(stored));
          store.put(written.get(key), slot);
        } catch {
          store.transaction.abort();
        }
      };
    };
    for (const change of changes) apply(change, change[0]);
    await promisifyRequest(store.transaction);
    return written;
  }

  return {
    read: (prefix) => connected((use) => use('readonly', (store) => readRange(store, prefix))),
    change: (changes) => connected((use) => use('readwrite', (store) => changeAll(store, changes))),
    clear: () => connected(clear),
  };
}
