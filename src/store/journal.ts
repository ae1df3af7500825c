import { attempt } from '../core/attempt.ts';
import { BESIDE, recordKey, type Decode, type Entry } from './entry.ts';

export interface Journal {
  get(key: string): Entry | undefined;
  /** With no note, removes the key. Falsy when the storage is blocked or full. */
  put(key: string, note?: Entry): boolean | undefined;
  keys(prefix: string): string[];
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

  return {
    get: (key) => locate(key)[1],
    put: (key, note) =>
      attempt(() => {
        const [slot] = locate(key);
        if (note) storage().setItem(slot, JSON.stringify(note));
        else storage().removeItem(slot);
        return true;
      }),
    keys: (prefix) =>
      (attempt(() => Object.keys(storage())) ?? [])
        .filter((slot) => slot.startsWith(namespace + prefix))
        .map((slot) => recordKey(slot.slice(namespace.length))),
  };
}
