import { BESIDE, recordKey, type Decode, type Entry } from './entry.ts';

/** An entry in localStorage; `saved` once the database holds it too. */
export type Note = Entry & { saved: boolean };

export interface Journal {
  get(key: string): Note | undefined;
  /** False when the storage is blocked or full. */
  put(key: string, note: Note | undefined): boolean;
  keys(prefix: string): string[];
  clear(): void;
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** localStorage writes at once, so a note outlives a page that closes before IndexedDB commits. */
export function createJournal(id: string, decode: Decode, storage: () => Storage): Journal {
  const namespace = `${id}:`;

  function locate(key: string): [slot: string, note?: Note] {
    for (let slot = namespace + key; ; slot += BESIDE) {
      const text = attempt(() => storage().getItem(slot));
      if (typeof text !== 'string') return [slot];
      const raw: unknown = attempt(() => JSON.parse(text));
      const entry = decode(key, raw);
      if (entry) return [slot, { ...entry, saved: (raw as Note).saved === true }];
    }
  }

  const slots = (prefix: string): string[] =>
    (attempt(() => Object.keys(storage())) ?? []).filter((slot) =>
      slot.startsWith(namespace + prefix),
    );

  return {
    get: (key) => locate(key)[1],
    put(key, note) {
      const [slot] = locate(key);
      return !!attempt(() => {
        if (note) storage().setItem(slot, JSON.stringify(note));
        else storage().removeItem(slot);
        return true;
      });
    },
    keys: (prefix) => slots(prefix).map((slot) => recordKey(slot.slice(namespace.length))),
    clear: () => slots('').forEach((slot) => storage().removeItem(slot)),
  };
}
