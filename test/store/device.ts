import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { createStore as connect, entries, setMany } from 'idb-keyval';
import * as v from 'valibot';
import { roundOf } from '../../src/core/play.ts';
import { roundKind } from '../../src/core/round-merge.ts';
import { rules } from '../../src/games/word/rules/game.ts';
import { createStore } from '../../src/store/store.ts';

export const ANSWER = 'maple';

/** The word game's round after `words`. A word's turn is the same one on whichever tab it is made. */
export function roundAfter(words, rest = {}) {
  const turns = words.map((guess, row) => ({
    id: guess,
    by: '',
    at: 1000 + row,
    move: { guess, row },
  }));
  const place = { mode: 'daily', key: '2026-12-25', puzzle: { answer: ANSWER, tries: 6 } };
  return roundOf(rules, { ...place, turns, seenAt: 999 + turns.length, ...rest });
}

export const NOTES = { name: 'note', schema: v.looseObject({}), merge: 'latest', scope: 'account' };

/** The word game's rounds in any store. */
function wordRoundsIn(store) {
  const records = store.collection(roundKind(rules));
  return {
    ...records,
    peek: (mode, key) => records.peek(`${mode}/${key}`),
    read: (mode, key) => records.read(`${mode}/${key}`),
    save: (round) => records.save(`${round.mode}/${round.key}`, round),
  };
}

const turn = () => new Promise((resolve) => setImmediate(resolve));

/**
 * One browser profile whose storage can be made to fail, and whose tabs can be closed in the
 * middle of a write. Messages between tabs arrive later, and only while `tabsHear`.
 */
export function createDevice() {
  globalThis.indexedDB = new IDBFactory();
  const items = new Map();
  const tabs = new Set();
  const faults = { journal: null, database: null, tabsHear: true };
  let underWay = 0;

  function later(action) {
    underWay++;
    setImmediate(() => {
      action();
      underWay--;
    });
  }

  function open(id = 'game') {
    const listeners = {};
    const toOthers = (send) => {
      if (!faults.tabsHear || !tabs.has(tab)) return;
      for (const other of tabs) if (other !== tab) later(() => tabs.has(other) && send(other));
    };
    const change = (key, value) => {
      if (items.get(key) === value) return;
      if (value === undefined) items.delete(key);
      else items.set(key, value);
      toOthers((other) => other.listeners.storage({ key }));
    };
    const methods = {
      getItem: (key) => items.get(key) ?? null,
      removeItem: (key) => change(key, undefined),
      setItem(key, value) {
        if (faults.journal === 'full') throw new DOMException('', 'QuotaExceededError');
        change(key, value);
      },
    };
    const storage = () => {
      if (faults.journal === 'blocked' || !tabs.has(tab))
        throw new DOMException('', 'SecurityError');
      return Object.assign(Object.create(methods), Object.fromEntries(items));
    };
    const channel = {
      postMessage: (data) =>
        toOthers((other) => other.id === id && other.channel.onmessage({ data })),
    };
    const window = { addEventListener: (type, listener) => (listeners[type] = listener) };
    const store = createStore(id, { storage, channel, window });
    const tab = {
      id,
      store,
      storage,
      channel,
      listeners,
      rounds: wordRoundsIn(store),
      theme: store.value('theme', 'none', v.string()),
      notes: store.collection(NOTES),
      troubles: [],
      close: () => tabs.delete(tab),
    };
    store.onFault((trouble) => tab.troubles.push(trouble));
    tabs.add(tab);

    const { database } = store.inner.records.options;
    const { read, write } = database;
    const never = new Promise(() => {});
    async function request(action, isWrite) {
      if (faults.database === 'hung' || !tabs.has(tab)) return never;
      if (faults.database === 'failing' || (isWrite && faults.database === 'full'))
        throw new Error(faults.database);
      underWay++;
      const outcome = await Promise.allSettled([action()]);
      later(() => underWay--);
      if (!tabs.has(tab)) return never;
      if (outcome[0].status === 'rejected') throw outcome[0].reason;
      return outcome[0].value;
    }
    // A page that closes takes its unfinished transactions with it.
    const whileOpen = ([key, update]) => [
      key,
      (stored) => {
        if (!tabs.has(tab)) throw new Error('closed');
        return update(stored);
      },
    ];
    database.read = (prefix) => request(() => read(prefix));
    database.write = (changes) => request(() => write(changes.map(whileOpen)), true);
    return tab;
  }

  return {
    items,
    faults,
    open,
    turn,
    /** Waits until nothing is under way, and fails if the tabs never stop answering each other. */
    async rest() {
      for (let turns = 0; turns === 0 || underWay > 0; turns++) {
        if (turns > 20_000) throw new Error('The store never comes to rest.');
        await turn();
      }
    },
    put: (records, id = 'game') => setMany(Object.entries(records), connect(id, 'records')),
    /** Every record, without the list of changes. */
    stored: async (id = 'game') =>
      Object.fromEntries(
        (await entries(connect(id, 'records'))).filter(([key]) => String(key).includes('/')),
      ),
  };
}
