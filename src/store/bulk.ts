import { clear, type UseStore } from 'idb-keyval';
import { attempt } from '../core/attempt.ts';
import type { Change } from './database.ts';
import { FORMAT_VERSION } from './entry.ts';
import { ERASED, EVERYTHING, type Records } from './records.ts';

export type Update = [key: string, update: (stored: unknown) => unknown];

function tellEveryTab(records: Records, news: string): void {
  records.hear(news);
  records.tellOtherTabs(news);
}

/** A database that hangs must refuse now, not act after the player was told that it failed. */
const whenAnswering = ({ database }: Records): Promise<unknown> =>
  database.patiently(database.read('value/'));

/** Writes many records in one transaction, and rejects with nothing changed if it cannot. */
export async function writeAll(records: Records, updates: Update[]): Promise<void> {
  const { database, journal, known, waiting } = records;
  const taken = new Map<string, [write: unknown, noteRev?: number]>();
  const toChange = ([key, update]: Update): Change => [
    key,
    (stored) => {
      const before = records.view(key, stored);
      // What was waiting is part of this write now, and must not be laid over it again.
      taken.set(key, [waiting.get(key), journal.get(key)?.rev]);
      const rev = Math.max(records.nextRev(), (before?.rev ?? 0) + 1);
      return { v: FORMAT_VERSION, rev, data: update(before?.data ?? undefined) };
    },
  ];
  await whenAnswering(records);
  for (const [key, stored] of await database.change(updates.map(toChange))) {
    const [write, noteRev] = taken.get(key)!;
    if (waiting.get(key) === write) waiting.delete(key);
    if (noteRev !== undefined && journal.get(key)?.rev === noteRev) {
      journal.put(key);
      records.settle(key, stored);
    } else if (known.has(key) || key.startsWith('value/')) records.settle(key, stored);
  }
  tellEveryTab(records, EVERYTHING);
}

/** Removes everything, what was set aside too. Rejects if the database could not be emptied. */
export async function eraseAll(
  records: Records,
  id: string,
  storage: () => Storage,
): Promise<void> {
  const { database } = records;
  const wipeJournal = (): void => {
    for (const slot of attempt(() => Object.keys(storage())) ?? []) {
      if (slot.startsWith(`${id}:`)) storage().removeItem(slot);
    }
    tellEveryTab(records, ERASED);
  };
  await whenAnswering(records)
    .then(() => clear(database.use as UseStore))
    .finally(wipeJournal);
}
