import { sameJson } from '../core/json.ts';
import type { Change, Database } from './database.ts';
import { FORMAT_VERSION, isRoundKey, mergeEntries, type Entry } from './entry.ts';
import type { Journal } from './journal.ts';

/** The key of a change that may have touched any record. */
export const EVERYTHING = '';
const ERASED = 'erased';
/** How long the database may take before the journal answers for it. */
const PATIENCE_MS = 4000;
/** The latest rounds of each mode stay in the journal, so that start-up waits for nothing. */
const ROUNDS_AT_HAND = 2;

export interface Surroundings {
  journal: Journal;
  database: Database;
  tellOtherTabs(message: string): void;
  onChange(key: string): void;
  onTrouble(trouble: 'unsaved' | 'unreachable'): void;
}

export interface Records {
  /** What is known at once, from this page and the journal. */
  peek(key: string): unknown;
  list(prefix: string): Promise<Map<string, unknown>>;
  read(key: string): Promise<unknown>;
  /** Resolves to whether the record will outlive the page. It is in `peek` at once. */
  write(key: string, data: unknown): Promise<boolean>;
  /** Writes many records in one transaction, and rejects with nothing changed if it cannot. */
  writeAll(changes: [key: string, update: (stored: unknown) => unknown][]): Promise<void>;
  /** Moves leftover notes into the database. */
  flush(): Promise<unknown>;
  erase(): Promise<void>;
  hear(message: string): void;
}

export function createRecords(around: Surroundings): Records {
  const { journal, database, onChange } = around;
  let known = new Map<string, Entry>();
  const uncommitted = new Set<string>();
  let stalled = false;

  function patiently<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        stalled = true;
        reject(new Error('The database does not answer.'));
      };
      const timer = setTimeout(giveUp, stalled ? PATIENCE_MS / 10 : PATIENCE_MS);
      work
        .then((value) => {
          stalled = false;
          resolve(value);
        }, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  function current(key: string): Entry | undefined {
    const mine = known.get(key);
    const note = journal.get(key);
    if (!note) return mine;
    const { saved, ...noted } = note;
    return saved && mine ? mergeEntries(key, noted, mine) : mergeEntries(key, mine, noted);
  }

  /** What the database holds comes first, since every tab agrees on it. */
  function withLocal(key: string, stored: Entry | undefined): Entry | undefined {
    const local = current(key);
    return local ? mergeEntries(key, stored, local) : stored;
  }

  function learn(key: string, entry: Entry): void {
    const before = known.get(key)?.data;
    known.set(key, entry);
    if (!sameJson(before, entry.data)) onChange(key);
  }

  function settleNote(key: string, stored: Entry): void {
    const note = journal.get(key);
    if (note && !sameJson(mergeEntries(key, stored, note).data, stored.data)) return;
    const keep = isRoundKey(key) || key.startsWith('value/');
    if (!journal.put(key, keep ? { ...stored, saved: true } : undefined))
      journal.put(key, undefined);
    if (!isRoundKey(key)) return;
    journal
      .keys(key.slice(0, key.lastIndexOf('/') + 1))
      .map((other) => [other, journal.get(other)] as const)
      .filter(([, other]) => other?.saved)
      .sort((a, b) => b[1]!.rev - a[1]!.rev)
      .slice(ROUNDS_AT_HAND)
      .forEach(([old]) => journal.put(old, undefined));
  }

  async function commit(key: string): Promise<void> {
    const entry = current(key);
    const era = known;
    if (!entry) return;
    uncommitted.add(key);
    const written = await database.change([[key, (stored) => mergeEntries(key, stored, entry)]]);
    if (era !== known) return;
    const stored = written.get(key)!;
    settleNote(key, stored);
    const latest = withLocal(key, stored)!;
    if (sameJson(latest.data, stored.data)) uncommitted.delete(key);
    learn(key, latest);
    around.tellOtherTabs(key);
  }

  async function readStored(
    prefix: string,
    onRead?: (found: Map<string, Entry>) => void,
  ): Promise<Map<string, Entry>> {
    const reading = database.read(prefix);
    reading.then(onRead, () => {});
    return patiently(reading).catch(() => {
      around.onTrouble('unreachable');
      return new Map<string, Entry>();
    });
  }

  const localKeys = (prefix: string): Set<string> =>
    new Set([...uncommitted, ...journal.keys('')].filter((key) => key.startsWith(prefix)));

  const entryOf = (data: unknown, before: Entry | undefined): Entry => ({
    v: FORMAT_VERSION,
    rev: Math.max(Date.now(), (before?.rev ?? 0) + 1),
    data,
  });

  function forget(): void {
    known = new Map();
    uncommitted.clear();
    onChange(EVERYTHING);
  }

  const records: Records = {
    peek: (key) => current(key)?.data ?? undefined,

    async read(key) {
      const era = known;
      await readStored(key, (found) => {
        const entry = withLocal(key, found.get(key));
        if (!entry || era !== known) return;
        learn(key, entry);
        if (!sameJson(entry.data, found.get(key)?.data)) commit(key).catch(() => {});
      });
      return records.peek(key);
    },

    async list(prefix) {
      const found = await readStored(prefix);
      for (const key of localKeys(prefix)) {
        const entry = withLocal(key, found.get(key));
        if (entry) found.set(key, entry);
      }
      const live = new Map<string, unknown>();
      for (const [key, { data }] of found) if (data !== null) live.set(key, data);
      return live;
    },

    async write(key, data) {
      const before = current(key);
      const entry = mergeEntries(key, before, entryOf(data, before));
      const noted = journal.put(key, { ...entry, saved: false });
      uncommitted.add(key);
      learn(key, entry);
      around.tellOtherTabs(key);
      const committed = patiently(commit(key)).then(
        () => true,
        () => false,
      );
      if (noted || (await committed)) return true;
      around.onTrouble('unsaved');
      return false;
    },

    async writeAll(changes) {
      const batch = changes.map(([key, update]): Change => {
        return [
          key,
          (stored) => {
            const before = withLocal(key, stored);
            return entryOf(update(before?.data ?? undefined), before);
          },
        ];
      });
      // A database that hangs must refuse now, not write after the player was told it failed.
      await patiently(database.read('value/'));
      for (const [key, entry] of await database.change(batch)) {
        if (journal.get(key)) journal.put(key, { ...entry, saved: true });
        uncommitted.delete(key);
        known.delete(key);
      }
      onChange(EVERYTHING);
      around.tellOtherTabs(EVERYTHING);
    },

    flush() {
      const waiting = [...localKeys('')].filter(
        (key) => uncommitted.has(key) || !journal.get(key)?.saved,
      );
      return Promise.allSettled(waiting.map(commit));
    },

    async erase() {
      const wipe = (): void => {
        journal.clear();
        forget();
        around.tellOtherTabs(ERASED);
      };
      await patiently(database.clear()).finally(wipe);
    },

    hear(message) {
      if (message === ERASED) return forget();
      if (message === EVERYTHING) {
        for (const key of known.keys()) if (!uncommitted.has(key)) known.delete(key);
        onChange(EVERYTHING);
      } else if (known.has(message) || journal.get(message)) void records.read(message);
      if (message !== EVERYTHING) onChange(message);
    },
  };
  return records;
}
