import type { Round } from '../core/round.ts';
import { createDatabase } from './database.ts';
import { readEntry, recordKey, roundKey, type Decode, type Unreadable } from './entry.ts';
import { createJournal } from './journal.ts';
import { createRecords, EVERYTHING, type Records } from './records.ts';

export type Trouble = Unreadable | 'unsaved' | 'unreachable';

/** Calls `listener` whenever this tab or another changes the records, until `signal` aborts. */
export type Watch = (listener: () => void, signal?: AbortSignal) => void;

export interface Rounds<R extends Round> {
  /** The round if it is at hand; `read` also asks the database. */
  peek(mode: string, key: string): R | undefined;
  read(mode: string, key: string): Promise<R | undefined>;
  list(mode?: string): Promise<R[]>;
  /** Keeps the round at once, merged with other tabs' moves, and returns the outcome. */
  save(round: R): R;
  watch: Watch;
}

export interface Value<T> {
  get(): T;
  /** Like `get`, once the database has been asked too. */
  read(): Promise<T>;
  set(value: T): void;
  watch: Watch;
}

export interface Collection<T> {
  read(id: string): Promise<T | undefined>;
  list(): Promise<T[]>;
  /** Resolves to whether the record will outlive the page. */
  save(id: string, record: T): Promise<boolean>;
  remove(id: string): Promise<boolean>;
  watch: Watch;
}

export interface Store {
  /** One game's rounds. A round that fails `isSound` is set aside. */
  rounds<R extends Round>(game: string, isSound: (round: Round) => boolean): Rounds<R>;
  /** A small value that can be read at once, such as a setting. */
  value<T>(name: string, fallback: T, isSound: (data: unknown) => boolean): Value<T>;
  collection<T>(name: string, isSound: (data: unknown) => boolean): Collection<T>;
  /** Each trouble is reported once a visit, those met so far included. `key` names its record. */
  onTrouble(listener: (trouble: Trouble, key?: string) => void): void;
  /** Saves what is waiting and has watchers look again: for start-up and for a wake. */
  refresh(): Promise<unknown>;
  /** For src/store alone. */
  records: Records;
}

export interface Device {
  storage(): Storage;
  channel?: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>;
  /** Where other tabs' writes to the storage are announced. */
  window?: Pick<Window, 'addEventListener'>;
}

export function createStore(id: string, { storage, channel, window }: Device): Store {
  const namespace = `${id}:`;
  const checks = new Map<string, (data: never) => boolean>();
  const changes = new EventTarget();
  const troubles = new Map<string, [Trouble, string?]>();
  let tell: Parameters<Store['onTrouble']>[0] | undefined;
  let latestRev = 0;

  function report(trouble: Trouble, key?: string): void {
    if (troubles.has(trouble + key)) return;
    troubles.set(trouble + key, [trouble, key]);
    tell?.(trouble, key);
  }

  const checkOf = (key: string): ((data: never) => boolean) | undefined =>
    checks.get(key) ?? checks.get(/^(round\/)?[^/]*\/|/.exec(key)![0]);

  const decode: Decode = (key, raw) => {
    const entry = readEntry(key, raw, (data) => checkOf(key)?.(data as never) ?? true);
    if (typeof entry === 'string') return void report(entry, key);
    latestRev = Math.max(latestRev, entry.rev);
    return entry;
  };

  const records = createRecords({
    journal: createJournal(namespace, decode, storage),
    database: createDatabase(id, decode),
    checkOf,
    nextRev: () => (latestRev = Math.max(Date.now(), latestRev + 1)),
    tellOtherTabs: (key) => channel?.postMessage(key),
    onChange: (detail) => changes.dispatchEvent(new CustomEvent('change', { detail })),
    onTrouble: report,
  });
  const { peek, read, write, hear } = records;
  const list = records.list as <T>(prefix: string) => Promise<T[]>;
  if (channel) channel.onmessage = ({ data }) => hear(String(data));
  // This tells of a note even while the database hangs, and only once the note can be read.
  window?.addEventListener('storage', ({ key }) => {
    if (key?.startsWith(namespace)) hear(recordKey(key.slice(namespace.length)));
  });

  function watcher(prefix: string, isSound: (data: never) => boolean): Watch {
    checks.set(prefix, isSound);
    return (listener, signal) => {
      const onChange = (event: Event): void => {
        const key = (event as CustomEvent<string>).detail;
        if (key === EVERYTHING || key.startsWith(prefix)) listener();
      };
      changes.addEventListener('change', onChange, { signal });
    };
  }

  return {
    records,

    rounds<R extends Round>(game: string, isSound: (round: Round) => boolean): Rounds<R> {
      const prefix = `round/${game}/`;
      return {
        peek: (mode, key) => peek(roundKey({ game, mode, key })) as R | undefined,
        read: (mode, key) => read(roundKey({ game, mode, key })) as Promise<R | undefined>,
        list: (mode) => list(mode ? `${prefix}${mode}/` : prefix),
        save(round) {
          void write(roundKey(round), round);
          return peek(roundKey(round)) as R;
        },
        watch: watcher(prefix, isSound),
      };
    },

    value<T>(name: string, fallback: T, isSound: (data: unknown) => boolean): Value<T> {
      const key = `value/${name}`;
      // Being in use, it is read at each refresh.
      records.known.set(key, undefined);
      return {
        get: () => (peek(key) ?? fallback) as T,
        read: async () => ((await read(key)) ?? fallback) as T,
        set: (value) => void write(key, value),
        watch: watcher(key, isSound),
      };
    },

    collection<T>(name: string, isSound: (data: unknown) => boolean): Collection<T> {
      const prefix = `${name}/`;
      return {
        read: (key) => read(prefix + key) as Promise<T | undefined>,
        list: () => list(prefix),
        save: (key, record) => write(prefix + key, record),
        remove: (key) => write(prefix + key, null),
        watch: watcher(prefix, isSound),
      };
    },

    onTrouble(listener) {
      tell = listener;
      troubles.forEach((trouble) => listener(...trouble));
    },

    refresh: records.refresh,
  };
}
