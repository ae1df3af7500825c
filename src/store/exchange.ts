import { sameJson } from '../core/json.ts';
import { kindOfKey, type Kind } from '../core/kind.ts';
import { groupBy } from '../core/lists.ts';
import type { Update } from './database.ts';
import { checkEntry, lastRemoval, mergeEntries, type Entry } from './entry.ts';
import { ERASED, EVERYTHING, Records } from './records.ts';
import type { Store } from './store.ts';

// What passes between devices: changes, restored history, and the erasure of it all.

/** A record of the account as another device takes it in. Its `data` is null once it is removed. */
export interface Change extends Pick<Entry, 'rev' | 'data' | 'after'> {
  key: string;
}

/** Past this many changes, reading every record is quicker than reading each. */
const MOST_READ_SINGLY = 200;

/** A database that hangs must refuse now, not act after the player was told that it failed. */
export function whenAnswering({ inner }: Store): Promise<unknown> {
  const { database } = inner.records.options;
  return database.withTimeout(database.read('setting/'));
}

function tellEveryTab(records: Records, news: string): void {
  records.onOutsideChange(news);
  records.options.tellOtherTabs(news);
}

/**
 * The account's records that changed after `cursor`, and the cursor to ask with next time.
 * 0 asks for all of them, of the kinds that have loaded.
 */
export async function changesSince(
  store: Store,
  cursor: number,
): Promise<{ changes: Change[]; cursor: number }> {
  const { records, kinds } = store.inner;
  const { database } = records.options;
  await whenAnswering(store);
  await store.refresh();
  const changed = await database.changedSince(cursor);
  const wanted = new Set(changed.keys);
  const ofAccount = [...kinds.values()].filter(({ scope }) => scope === 'account');
  const prefixes = ofAccount.map(({ name }) => `${name}/`);
  const isInBulk = cursor === 0 || wanted.size > MOST_READ_SINGLY;
  // A kind that has not loaded can have changed in another tab.
  const singly = changed.keys.filter((key) => !isInBulk || (cursor > 0 && !kindOfKey(kinds, key)));
  const found = await Promise.all(
    [...(isInBulk ? prefixes : []), ...singly].map((prefix) => database.read(prefix)),
  );
  const changes = [...new Map(found.flatMap((entries) => [...entries]))]
    .filter(([key]) => cursor === 0 || wanted.has(key))
    .map(([key, { rev, data, after }]) => ({ key, rev, data, ...(after && { after }) }));
  return { changes, cursor: changed.cursor };
}

type Arrival = [key: string, theirs: (mine?: Entry) => Entry];

/** A record with its arrivals merged in. Throws for one that is damaged or is not the account's. */
function withArrivals(kind: Kind | undefined, mine: Entry | undefined, arrivals: Arrival[]): Entry {
  const joined = arrivals.reduce((base, [key, theirs]) => {
    const entry = checkEntry(key, theirs(mine), kind);
    if (kind?.scope !== 'account' || typeof entry === 'string') throw new TypeError(key);
    return mergeEntries(kind.merge, base, entry);
  }, mine)!;
  if (!mine || !joined.data || kind!.merge === 'latest' || sameJson(joined.data, mine.data))
    return joined;
  // What the merge added must outrank the copies that this device's tabs still hold.
  return { ...joined, rev: Math.max(joined.rev, mine.rev + 1) };
}

/** Merges every arrival by its kind, in one transaction. Rejects with nothing changed if it cannot. */
async function mergeAll(store: Store, arrivals: Arrival[]): Promise<void> {
  const { records } = store.inner;
  const { database, journal, kindOf } = records.options;
  const toUpdate = ([key, copies]: [string, Arrival[]]): Update => [
    key,
    (stored) => withArrivals(kindOf(key), records.current(key, stored), copies),
  ];
  await whenAnswering(store);
  const written = await database.write([...groupBy(arrivals, ([key]) => key)].map(toUpdate));
  for (const [key, stored] of written) {
    if (kindOf(key)!.atHand === 'all' || records.isInUse(key) || journal.get(key))
      records.onSaved(key, stored);
  }
  tellEveryTab(records, EVERYTHING);
  await store.refresh();
}

/** Takes in another device's changes, all or none. Doing so twice, or in another order, is harmless. */
export const takeIn = (store: Store, changes: Change[]): Promise<void> =>
  mergeAll(
    store,
    changes.map(({ key, ...entry }) => [key, () => ({ v: 1, ...entry })]),
  );

/**
 * Takes in records from a backup or a link, by the same merges. They count as older than anything
 * done on this device, except that a record which was removed here comes back.
 */
export const restore = (store: Store, records: [key: string, data: unknown][]): Promise<void> =>
  mergeAll(
    store,
    records.map(([key, data]) => [
      key,
      (mine) => ({
        v: 1,
        rev: mine?.data === null ? mine.rev + 1 : 0,
        after: lastRemoval(mine),
        data,
      }),
    ]),
  );

/** Removes everything, what was set aside too. Rejects if the database could not be emptied. */
export async function eraseAll(store: Store): Promise<void> {
  const { records } = store.inner;
  try {
    await whenAnswering(store);
    await records.options.database.clear();
  } finally {
    records.options.journal.clear();
    tellEveryTab(records, ERASED);
  }
}

/** Asks the browser not to evict the data. */
export const askToPersist = (): unknown => navigator.storage?.persist?.().catch(() => false);
