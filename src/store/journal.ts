import { attempt } from '../core/attempt.ts';
import { BESIDE, recordKey, type Decode, type Entry } from './entry.ts';

/** Of a kind whose latest records are at hand, this many stay in each group besides the last. */
const LATEST_KEPT = 2;

export interface Journal {
  get(key: string): Entry | undefined;
  /** Falsy when the storage is blocked or full. */
  put(key: string, note: Entry): boolean | undefined;
  remove(key: string): void;
  keys(prefix: string): string[];
  /** Drops the older saved copies among `key` and its neighbours. */
  trim(key: string): void;
  clear(): void;
}

/** localStorage writes at once, so a note outlives a page that closes before IndexedDB commits. */
export function createJournal(namespace: string, decode: Decode, storage: () => Storage): Journal {
  function locate(key: string): [slot: string, note?: Entry] {
    for (let slot = namespace + key; ; slot += BESIDE) {
      const text = attempt(() => storage().getItem(slot));
      if (typeof text !== 'string') return [slot];
      const raw: unknown = attempt(() => JSON.parse(text));
      const note = decode(key, raw);
      if (note) return [slot, note];
    }
  }

  const slots = (prefix: string): string[] =>
    (attempt(() => Object.keys(storage())) ?? []).filter((slot) =>
      slot.startsWith(namespace + prefix),
    );
  const keys: Journal['keys'] = (prefix) =>
    slots(prefix).map((slot) => recordKey(slot.slice(namespace.length)));
  const get: Journal['get'] = (key) => locate(key)[1];
  const remove: Journal['remove'] = (key) => attempt(() => storage().removeItem(locate(key)[0]));

  return {
    get,
    remove,
    keys,
    put: (key, note) =>
      attempt(() => {
        storage().setItem(locate(key)[0], JSON.stringify(note));
        return true;
      }),
    trim: (key) =>
      keys(key.replace(/[^/]*$/, ''))
        // The last key stays too: it is today's, however many past days are played after it.
        .sort()
        .slice(0, -1)
        .filter((other) => get(other)?.saved)
        .sort((a, b) => get(b)!.rev - get(a)!.rev)
        .slice(LATEST_KEPT)
        .forEach(remove),
    clear: () => slots('').forEach((slot) => storage().removeItem(slot)),
  };
}
