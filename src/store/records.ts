import { sameJson } from '../core/json.ts';
import type { Database } from './database.ts';
import { FORMAT_VERSION, isRoundKey, mergeEntries, type Entry } from './entry.ts';
import type { Journal } from './journal.ts';

/** In place of a key: any record may have been replaced. */
export const EVERYTHING = '';
/** In place of a key: every record is gone. */
export const ERASED = 'erased';
/** The latest rounds of each mode stay in the journal, so that start-up waits for nothing. */
const ROUNDS_AT_HAND = 2;

export interface Surroundings {
  journal: Journal;
  database: Database;
  /** What tells a sound record of this key, once the code that owns it has loaded. */
  checkOf(key: string): unknown;
  /** A revision above every one seen so far. */
  nextRev(): number;
  tellOtherTabs(key: string): void;
  onChange(key: string): void;
  onTrouble(trouble: 'unsaved' | 'unreachable'): void;
}

export interface Records extends Surroundings {
  /** The record as far as this page and the journal know it, over what is `stored`. */
  view(key: string, stored?: Entry): Entry | undefined;
  peek(key: string): unknown;
  list(prefix: string): Promise<unknown[]>;
  read(key: string): Promise<unknown>;
  /** Resolves to whether the record will outlive the page. It is in `peek` at once. */
  write(key: string, data: unknown): Promise<boolean>;
  /** Takes note of what the database now holds. */
  settle(key: string, stored: Entry): void;
  /** Moves what is waiting into the database, and reads again each record in use. */
  refresh(): Promise<unknown>;
  /** Catches up with a change made elsewhere. */
  hear(key: string): void;
  /** This page's writes that the database has yet to take. */
  waiting: Map<string, Entry>;
  /** What the database last held, for each record in use. */
  known: Map<string, Entry | undefined>;
}

export function createRecords(around: Surroundings): Records {
  const { journal, database, onChange, onTrouble } = around;
  const known = new Map<string, Entry | undefined>();
  const waiting = new Map<string, Entry>();
  /** Counts erasures and restores, which make an answer already on its way stale. */
  let era = 0;
  /** A write failed, and is tried again after the next one that works. */
  let behind = false;

  const view: Records['view'] = (key, stored) =>
    [known.get(key), journal.get(key), waiting.get(key)].reduce(
      (base, top) => mergeEntries(key, base, top),
      stored,
    );

  const peek = (key: string): unknown => view(key)?.data ?? undefined;

  function learn(key: string, stored: Entry): void {
    const before = known.get(key);
    if (before && before.rev > stored.rev) return;
    known.set(key, stored);
    if (!sameJson(before?.data, stored.data)) onChange(key);
  }

  function settle(key: string, stored: Entry): void {
    const isCovered = (entry?: Entry): boolean =>
      sameJson(mergeEntries(key, stored, entry)!.data, stored.data);
    const isRound = isRoundKey(key);
    if (isCovered(waiting.get(key))) waiting.delete(key);
    // A note that cannot be brought up to date must not stay behind.
    if (
      isCovered(journal.get(key)) &&
      !((isRound || /^value\//.test(key)) && journal.put(key, stored))
    )
      journal.put(key);
    if (isRound) {
      journal
        .keys(key.replace(/[^/]*$/, ''))
        // The last key stays too: it is today's, however many past days are played after it.
        .sort()
        .slice(0, -1)
        .filter((other) => journal.get(other)?.saved)
        .sort((a, b) => journal.get(b)!.rev - journal.get(a)!.rev)
        .slice(ROUNDS_AT_HAND)
        .forEach((old) => journal.put(old));
    }
    learn(key, stored);
  }

  /** A note waits for the code that can check its record, or it might overwrite a damaged one. */
  function flush(): Promise<boolean>[] {
    const notes = journal.keys('').filter((key) => !journal.get(key)?.saved);
    behind = false;
    return [...new Set([...waiting.keys(), ...notes.filter(around.checkOf)])].map(commit);
  }

  /** Resolves to whether the database took the record. */
  function commit(key: string): Promise<boolean> {
    const began = era;
    const done = database.change([[key, (stored) => view(key, stored)]]).then((written) => {
      if (began === era && written.size) settle(key, written.get(key)!);
      around.tellOtherTabs(key);
      if (behind) flush();
      return true;
    });
    return database.patiently(done).catch(() => !(behind = true));
  }

  const ask = <T>(reading: Promise<T>): Promise<T | undefined> =>
    database.patiently(reading).catch((): undefined => {
      const noted = journal.put('probe', { v: FORMAT_VERSION, rev: 0, data: null });
      journal.put('probe');
      onTrouble(noted ? 'unreachable' : 'unsaved');
    });

  async function read(key: string): Promise<unknown> {
    const began = era;
    known.set(key, known.get(key));
    await ask(
      database.read(key).then((found) => {
        const stored = found.get(key);
        if (began !== era) return;
        if (stored) learn(key, stored);
        // The journal also mends a database that lost the record.
        const note = journal.get(key);
        if (note && !sameJson(mergeEntries(key, stored, note)!.data, stored?.data)) commit(key);
      }),
    );
    return peek(key);
  }

  function hear(key: string): void {
    if (key === ERASED || key === EVERYTHING) {
      era++;
      if (key === ERASED) waiting.clear();
      for (const used of known.keys()) {
        if (key === ERASED) known.set(used, undefined);
        else void read(used);
      }
      return onChange(EVERYTHING);
    }
    const note = waiting.has(key) && journal.get(key);
    // Two tabs that write at the same instant replace each other's note.
    if (note && !sameJson(note.data, peek(key))) journal.put(key, { ...view(key)!, saved: false });
    if (known.has(key)) void read(key);
    onChange(key);
  }

  return {
    ...around,
    known,
    waiting,
    view,
    peek,
    read,
    settle,
    hear,

    async list(prefix) {
      const found = (await ask(database.read(prefix))) ?? new Map<string, Entry>();
      for (const key of new Set([...known.keys(), ...waiting.keys(), ...journal.keys(prefix)])) {
        const entry = key.startsWith(prefix) && view(key, found.get(key));
        if (entry) found.set(key, entry);
      }
      return [...found.values()].map(({ data }) => data).filter((data) => data !== null);
    },

    async write(key, data) {
      const entry = mergeEntries(key, view(key), {
        v: FORMAT_VERSION,
        rev: around.nextRev(),
        data,
      })!;
      const noted = journal.put(key, entry);
      waiting.set(key, entry);
      const committed = commit(key);
      onChange(key);
      if (noted || (await committed)) return true;
      onTrouble('unsaved');
      return false;
    },

    refresh: () => Promise.all([...flush(), ...[...known.keys()].map(read)]),
  };
}
