import { sameJson } from '../core/json.ts';
import type { Kind } from '../core/kind.ts';
import type { Database, Entries } from './database.ts';
import { lastRemoval, mergeEntries, type Entry } from './entry.ts';
import type { Journal } from './journal.ts';

/** In place of a key: any record may have changed. */
export const EVERYTHING = '';
/** In place of a key: every record is gone. */
export const ERASED = 'erased';

export interface RecordsOptions {
  journal: Journal;
  database: Database;
  /** A key's kind, once the code that declares it has loaded. */
  kindOf(key: string): Kind | undefined;
  /** A revision above every one seen so far. */
  nextRev(): number;
  tellOtherTabs(key: string): void;
  onChange(key: string): void;
  onFault(fault: 'unsaved' | 'unreachable'): void;
}

/**
 * Keeps each record in step across three places: this page's memory, the journal, which takes a
 * write at once, and the database, which takes it a moment later and keeps it for good.
 */
export class Records {
  readonly options: RecordsOptions;
  /** What the database last held, for each record in use. */
  #stored = new Map<string, Entry | undefined>();
  /** This page's writes that the database has yet to take. */
  #unsaved = new Map<string, Entry>();
  /** An erasure makes the answers that are already on their way stale. */
  #erasures = 0;
  #lastWriteFailed = false;

  constructor(options: RecordsOptions) {
    this.options = options;
  }

  /** All that this device knows of a record, given what the database holds. */
  current(key: string, stored?: Entry): Entry | undefined {
    const copies = [this.#stored.get(key), this.options.journal.get(key), this.#unsaved.get(key)];
    return copies.reduce((base, top) => this.#join(key, base, top), stored);
  }

  /** The record's data as far as is known without waiting. From now on it is in use. */
  peek(key: string): unknown {
    if (!this.#stored.has(key)) this.#stored.set(key, undefined);
    return this.current(key)?.data ?? undefined;
  }

  isInUse(key: string): boolean {
    return this.#stored.has(key);
  }

  async read(key: string): Promise<unknown> {
    const erasures = this.#erasures;
    this.peek(key);
    const reading = this.options.database.read(key).then((found) => {
      const stored = found.get(key);
      if (erasures !== this.#erasures) return;
      if (stored) this.#remember(key, stored);
      // The journal also mends a database that lost the record.
      if (!this.#covers(key, stored, this.options.journal.get(key))) void this.#commit(key);
    });
    await this.#orReport(reading);
    return this.peek(key);
  }

  /** Every entry under a prefix, removed ones included. */
  async list(prefix: string): Promise<Entries> {
    const { database, journal } = this.options;
    const found: Entries = (await this.#orReport(database.read(prefix))) ?? new Map();
    for (const key of new Set([
      ...this.#stored.keys(),
      ...this.#unsaved.keys(),
      ...journal.keys(prefix),
    ])) {
      const entry = key.startsWith(prefix) && this.current(key, found.get(key));
      if (entry) found.set(key, entry);
    }
    return found;
  }

  /** `peek` has the data at once. Resolves to whether it will outlive the page. */
  write(key: string, data: unknown): Promise<boolean> {
    const after = lastRemoval(this.current(key));
    return this.add(key, { v: 1, rev: this.options.nextRev(), data, ...(after && { after }) });
  }

  /** Like `write`, for an entry that has its revision already. */
  async add(key: string, added: Entry): Promise<boolean> {
    const entry = { ...this.#join(key, this.current(key), added)!, saved: false };
    const noted = this.options.journal.put(key, entry);
    this.#unsaved.set(key, entry);
    const committed = this.#commit(key);
    this.options.onChange(key);
    if (noted || (await committed)) return true;
    this.options.onFault('unsaved');
    return false;
  }

  /** Moves what is unsaved into the database, and reads again each record in use. */
  refresh(): Promise<unknown> {
    return Promise.all([
      ...this.#commitAll(),
      ...[...this.#stored.keys()].map((key) => this.read(key)),
    ]);
  }

  /** Catches up with a change that another tab, or a bulk write, has made. */
  onOutsideChange(key: string): void {
    if (key === ERASED) {
      this.#erasures++;
      this.#unsaved.clear();
      for (const used of this.#stored.keys()) this.#stored.set(used, undefined);
    } else if (key === EVERYTHING) void this.refresh();
    else {
      const { journal } = this.options;
      const [mine, note] = [this.#unsaved.get(key), journal.get(key)];
      // Two tabs that write at the same instant replace each other's note.
      if (note && !this.#covers(key, note, mine))
        journal.put(key, { ...this.current(key)!, saved: false });
      if (this.#stored.has(key)) void this.read(key);
    }
    this.options.onChange(key === ERASED ? EVERYTHING : key);
  }

  /** Takes note of what the database now holds, and drops the copies that it makes needless. */
  onSaved(key: string, stored: Entry): void {
    const { journal, kindOf } = this.options;
    const atHand = kindOf(key)?.atHand;
    if (this.#covers(key, stored, this.#unsaved.get(key))) this.#unsaved.delete(key);
    // A note that cannot be brought up to date must not stay behind.
    if (this.#covers(key, stored, journal.get(key)) && !(atHand && journal.put(key, stored)))
      journal.remove(key);
    if (atHand === 'latest') journal.trim(key);
    this.#remember(key, stored);
  }

  /** Two copies on one device: the later stands, unless the record can only grow. */
  #join(key: string, base?: Entry, top?: Entry): Entry | undefined {
    const kind = this.options.kindOf(key);
    return mergeEntries(kind?.growsOnly ? kind.merge : 'latest', base, top);
  }

  /** Whether `other` has nothing to add to `base`. */
  #covers(key: string, base?: Entry, other?: Entry): boolean {
    return !other || (!!base && sameJson(this.#join(key, base, other)!.data, base.data));
  }

  #remember(key: string, stored: Entry): void {
    const before = this.#stored.get(key);
    const now = this.#join(key, before, stored)!;
    this.#stored.set(key, now);
    if (!sameJson(before?.data, now.data)) this.options.onChange(key);
  }

  /** Resolves to whether the database took the record. */
  async #commit(key: string): Promise<boolean> {
    const { database, tellOtherTabs } = this.options;
    const erasures = this.#erasures;
    const writing = database
      .write([[key, (stored) => this.current(key, stored)]])
      .then((written) => {
        if (erasures === this.#erasures && written.size) this.onSaved(key, written.get(key)!);
        tellOtherTabs(key);
        if (this.#lastWriteFailed) this.#commitAll();
      });
    try {
      await database.withTimeout(writing);
      return true;
    } catch {
      this.#lastWriteFailed = true;
      return false;
    }
  }

  /** A note waits until its kind has loaded, or it might overwrite a damaged record. */
  #commitAll(): Promise<boolean>[] {
    const { journal, kindOf } = this.options;
    const notes = journal.keys('').filter((key) => kindOf(key) && !journal.get(key)?.saved);
    this.#lastWriteFailed = false;
    return [...new Set([...this.#unsaved.keys(), ...notes])].map((key) => this.#commit(key));
  }

  /** A failed read gives nothing, and the player is told whether new moves are still kept. */
  async #orReport<T>(reading: Promise<T>): Promise<T | undefined> {
    const { database, journal, onFault } = this.options;
    try {
      return await database.withTimeout(reading);
    } catch {
      const journalWorks = journal.put('probe', { v: 1, rev: 0, data: null });
      journal.remove('probe');
      onFault(journalWorks ? 'unreachable' : 'unsaved');
    }
  }
}
