import { kindOfKey, type Kind } from '../core/kind.ts';
import type { Schema } from '../core/schema.ts';
import { createDatabase } from './database.ts';
import { checkEntry, recordKey, type Decode, type Unreadable } from './entry.ts';
import { createJournal } from './journal.ts';
import { EVERYTHING, Records } from './records.ts';

export type StorageFault = Unreadable | 'unsaved' | 'unreachable';

/** Calls `listener` whenever this tab or another changes the records, until `signal` aborts. */
export type Watch = (listener: () => void, signal?: AbortSignal) => void;

export interface Collection<T> {
  kind: Kind<T>;
  /** The record if it is at hand; `read` also asks the database. */
  peek(id: string): T | undefined;
  read(id: string): Promise<T | undefined>;
  /** The records whose ids begin with `prefix`. */
  list(prefix?: string): Promise<T[]>;
  /** `peek` has it at once. Resolves to whether the record will outlive the page. */
  save(id: string, record: T): Promise<boolean>;
  remove(id: string): Promise<boolean>;
  watch: Watch;
}

export interface Value<T> {
  peek(): T;
  read(): Promise<T>;
  save(value: T): void;
  watch: Watch;
}

export interface Store {
  collection<T>(kind: Kind<T>): Collection<T>;
  /** A small record of this device's that is always at hand, such as a draft. */
  value<T>(name: string, fallback: T, schema: Schema<T>): Value<T>;
  /** Whether there is any record under a prefix, without the code of its kind. */
  has(prefix: string): Promise<boolean>;
  /** Each fault is reported once a visit, those met so far included. `key` names its record. */
  onFault(listener: (fault: StorageFault, key?: string) => void): void;
  /** Saves what is unsaved and has watchers look again: for start-up and for a wake. */
  refresh(): Promise<unknown>;
  /** Has `read` and `list` wait for a migration. */
  waitFor(migration: Promise<unknown>): void;
  /** For src/store alone. */
  inner: {
    records: Records;
    kinds: ReadonlyMap<string, Kind>;
    watch(prefix: string): Watch;
    report(fault: StorageFault, key?: string): void;
  };
}

export interface Device {
  storage(): Storage;
  channel?: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>;
  /** Where other tabs' writes to the storage are announced. */
  window?: Pick<Window, 'addEventListener'>;
}

export function createStore(id: string, { storage, channel, window }: Device): Store {
  const namespace = `${id}:`;
  const kinds = new Map<string, Kind>();
  const changes = new EventTarget();
  const faults = new Map<string, [StorageFault, string?]>();
  let onFault: Parameters<Store['onFault']>[0] | undefined;
  let migrated: Promise<unknown> | undefined;
  let latestRev = 0;

  function report(fault: StorageFault, key?: string): void {
    if (faults.has(fault + key)) return;
    faults.set(fault + key, [fault, key]);
    onFault?.(fault, key);
  }

  const kindOf = (key: string): Kind | undefined => kindOfKey(kinds, key);

  const decode: Decode = (key, raw) => {
    const entry = checkEntry(key, raw, kindOf(key));
    if (typeof entry === 'string') return void report(entry, key);
    latestRev = Math.max(latestRev, entry.rev);
    return entry;
  };

  const records = new Records({
    journal: createJournal(namespace, decode, storage),
    database: createDatabase(id, decode, (key) => kindOf(key)?.scope === 'account'),
    kindOf,
    nextRev: () => (latestRev = Math.max(Date.now(), latestRev + 1)),
    tellOtherTabs: (key) => channel?.postMessage(key),
    onChange: (detail) => changes.dispatchEvent(new CustomEvent('change', { detail })),
    onFault: report,
  });
  if (channel) channel.onmessage = ({ data }) => records.onOutsideChange(String(data));
  // This tells of a note even while the database hangs, and only once the note can be read.
  window?.addEventListener('storage', ({ key }) => {
    if (key?.startsWith(namespace)) records.onOutsideChange(recordKey(key.slice(namespace.length)));
  });

  const watch =
    (prefix: string): Watch =>
    (listener, signal) => {
      const onChange = (event: Event): void => {
        const key = (event as CustomEvent<string>).detail;
        if (key === EVERYTHING || key.startsWith(prefix)) listener();
      };
      changes.addEventListener('change', onChange, { signal });
    };

  async function read<T>(key: string): Promise<T | undefined> {
    if (migrated) await migrated;
    return records.read(key) as Promise<T | undefined>;
  }

  async function list<T>(prefix: string): Promise<T[]> {
    if (migrated) await migrated;
    const entries = await records.list(prefix);
    return [...entries.values()].flatMap(({ data }) => (data === null ? [] : [data as T]));
  }

  return {
    collection<T>(kind: Kind<T>): Collection<T> {
      const prefix = `${kind.name}/`;
      kinds.set(kind.name, kind);
      return {
        kind,
        peek: (id) => records.peek(prefix + id) as T | undefined,
        read: (id) => read(prefix + id),
        list: (within = '') => list(prefix + within),
        save: (id, record) => records.write(prefix + id, record),
        remove: (id) => records.write(prefix + id, null),
        watch: watch(prefix),
      };
    },

    value<T>(name: string, fallback: T, schema: Schema<T>): Value<T> {
      const key = `value/${name}`;
      kinds.set(key, { name: key, schema, merge: 'latest', scope: 'device', atHand: 'all' });
      // Being in use, it is read at each refresh.
      records.peek(key);
      return {
        peek: () => (records.peek(key) ?? fallback) as T,
        read: async () => (await read<T>(key)) ?? fallback,
        save: (value) => void records.write(key, value),
        watch: watch(key),
      };
    },

    has: async (prefix) => (await list(prefix)).length > 0,

    onFault(listener) {
      onFault = listener;
      faults.forEach((fault) => listener(...fault));
    },
    refresh: () => records.refresh(),
    waitFor: (migration) => void (migrated = migration),
    inner: { records, kinds, watch, report },
  };
}
