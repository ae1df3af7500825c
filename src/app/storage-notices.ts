import { isStrings } from '../core/json.ts';
import { store } from '../store/index.ts';
import { notify } from '../ui/messages.ts';
import copy from './copy/storage.json';

/** The records set aside that the player has asked to hear no more of. */
const acknowledged = store.value<string[]>('acknowledged', [], isStrings);

/** Tells the player of each trouble with storage, those met before this call included. */
export function showStorageNotices(): void {
  const met: string[] = [];
  const acknowledge = (): void => acknowledged.set([...new Set([...acknowledged.get(), ...met])]);
  store.onTrouble(async (trouble, key) => {
    if (!key) return void notify(copy[trouble]);
    met.push(key);
    // A record set aside stays for good, and would otherwise be reported on every visit.
    if (!(await acknowledged.read()).includes(key)) {
      notify(copy[trouble], { label: copy.acknowledge, run: acknowledge });
    }
  });
}
