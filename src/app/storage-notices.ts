import * as v from 'valibot';
import { store } from '../store/index.ts';
import { isFramed, openInOwnTab } from '../ui/frame.ts';
import { notify } from '../ui/notices.ts';
import copy from './copy/storage.json';

/** The records set aside that the player has asked to hear no more of. */
const acknowledged = store.value<string[]>('acknowledged', [], v.array(v.string()));

/** Tells the player of each fault with storage, those met before this call included. */
export function showStorageNotices(): void {
  const met: string[] = [];
  const acknowledge = (): void => acknowledged.save([...new Set([...acknowledged.peek(), ...met])]);
  store.onFault(async (fault, key) => {
    // A browser that denies a frame its storage still gives the game's own tab some.
    if (fault === 'unsaved' && isFramed())
      return void notify(copy.unsavedHere, { label: copy.ownTab, run: openInOwnTab });
    if (!key) return void notify(copy[fault]);
    met.push(key);
    // A record set aside stays for good, and would otherwise be reported on every visit.
    if (!(await acknowledged.read()).includes(key)) {
      notify(copy[fault], { label: copy.acknowledge, run: acknowledge });
    }
  });
}
