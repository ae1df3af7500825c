import { brand } from 'virtual:brand';
import type { AccountDetails } from '../../core/online.ts';
import { deleteAccount, signOut } from '../../online/account.ts';
import { api } from '../../online/api.ts';
import { syncSettled, syncState } from '../../online/sync-state.ts';
import { button } from '../../ui/button.ts';
import { card } from '../../ui/controls.ts';
import { download } from '../../ui/download.ts';
import { say } from '../../ui/messages.ts';
import { askWhich } from '../../ui/sheet.ts';
import { attempting, type Redraw } from './actions.ts';
import copy from './copy/online-account.json';

async function exportAll(): Promise<void> {
  await syncSettled();
  const everything = JSON.stringify(await api('GET', '/account/export'), null, 1);
  download(`${brand.id}-account.json`, everything, 'application/json');
}

/** Without `account`, which an offline page cannot get, it offers only to sign out. */
export function leavingCard(account: AccountDetails | undefined, redraw: Redraw): HTMLElement {
  async function leave(): Promise<void> {
    await syncSettled();
    const isLastWayIn = account && !account.isRecoverable && account.sessions.length === 1;
    const usual = syncState() === 'synced' ? copy.signOutText : copy.unsentText;
    const device = await askWhich(copy.signOutTitle, isLastWayIn ? copy.lastDeviceText : usual, {
      keep: [copy.keep, 'primary'],
      clear: [copy.clear, 'danger'],
    });
    if (!device) return;
    await signOut(device);
    say(copy.signedOut);
    await redraw();
  }

  async function remove(): Promise<void> {
    const device = await askWhich(copy.deleteTitle, copy.deleteText, {
      keep: [copy.deleteKeep, 'danger'],
      clear: [copy.deleteClear, 'danger'],
    });
    if (!device) return;
    await deleteAccount(device);
    say(copy.deleted);
    await redraw();
  }

  return card(
    copy.leaving,
    account && button(copy.export, attempting(exportAll)),
    button(copy.signOut, attempting(leave)),
    account && button(copy.delete, attempting(remove), 'danger'),
  );
}
