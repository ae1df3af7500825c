import type { Account, AccountPage } from '../core/online.ts';
import { eraseAll } from '../store/exchange.ts';
import { store } from '../store/index.ts';
import { format0 } from '../store/older.ts';
import { settings } from '../store/settings.ts';
import { askWhich } from '../ui/sheet.ts';
import { api, ApiError } from './api.ts';
import copy from './copy/online-sign-in.json';
import { PROGRESS_ID, progressIn } from './progress.ts';
import { isLeaving, signedIn, type SignedIn } from './signed-in.ts';

const progress = progressIn(store);

async function clearDevice(): Promise<void> {
  format0.remove();
  await eraseAll(store);
}

/** Ends the session of a player who signed out offline, so that nobody else comes into it. */
export async function finishLeaving(): Promise<void> {
  if (!(await isLeaving.read())) return;
  await api('POST', '/account/sign-out');
  isLeaving.save(false);
}

/** Takes note of what the server says of the account, and leaves sync as it is. */
export function remember({ id, name, isRecoverable }: Account): SignedIn {
  const before = signedIn.peek();
  const account = { id, name, isRecoverable, syncs: before?.id === id && before.syncs };
  signedIn.save(account);
  void markOwner(id, isRecoverable);
  return account;
}

async function markOwner(owner: string, isOwnerRecoverable: boolean): Promise<void> {
  const held = await progress.read(PROGRESS_ID);
  if (held?.owner === owner && held.isOwnerRecoverable !== isOwnerRecoverable)
    await progress.save(PROGRESS_ID, { ...held, isOwnerRecoverable });
}

/** Asks the server who is signed in, which also keeps the session alive. */
export async function refreshAccount(): Promise<AccountPage> {
  await finishLeaving();
  const asked = await signedIn.read();
  const page = await api<AccountPage>('GET', '/account');
  if (signedIn.peek()?.id !== asked?.id) return page;
  if (page.account) remember(page.account);
  else signedIn.save(null);
  return page;
}

/** Signs in by a route that answers with the account. */
export async function signInBy(path: string, body?: unknown): Promise<SignedIn> {
  await finishLeaving();
  const before = await signedIn.read();
  const account = await api<Account>('POST', path, body);
  const held = await progress.read(PROGRESS_ID);
  // The server has joined the guest to the account, so what the device holds is the account's now.
  const wasGuest = before && !before.isRecoverable && path !== '/account/guest';
  if (wasGuest && held?.owner === before.id && before.id !== account.id)
    await progress.remove(PROGRESS_ID);
  return remember(account);
}

/** The account that is signed in, or else a new guest, whose history stays on the device. */
export const ensureAccount = (): Promise<SignedIn> => signInBy('/account/guest');

/** Like `ensureAccount`, with the name that others will see. A refused one throws `badName`. */
export async function ensureNamed(name: string): Promise<SignedIn> {
  const account = await ensureAccount();
  if (account.name === name) return account;
  const named = await api<Account>('PUT', '/account/name', { name }).catch((error: ApiError) => {
    throw error.code === 'invalid' ? new ApiError('badName') : error;
  });
  settings.change({ name: named.name });
  return remember(named);
}

/** Games whose account is out of reach may well be this player's own, and have no other copy. */
const askAboutOthersGames = (canClaim: boolean): Promise<'clear' | 'claim' | undefined> =>
  askWhich(copy.othersTitle, canClaim ? copy.orphansText : copy.othersText, {
    ...(canClaim && { claim: [copy.claim, ''] }),
    clear: [copy.clear, 'danger'],
  });

/** Merges this device with the account, making a guest if there is none. False if the player backs out. */
export async function turnOnSync(): Promise<boolean> {
  const account = await ensureAccount();
  const held = await progress.read(PROGRESS_ID);
  if (held?.owner !== account.id) {
    const choice = held ? await askAboutOthersGames(!held.isOwnerRecoverable) : 'claim';
    if (!choice) return false;
    if (choice === 'clear') await clearDevice();
    const owner = { owner: account.id, isOwnerRecoverable: account.isRecoverable };
    await progress.save(PROGRESS_ID, { ...owner, kinds: '', sent: 0, got: '' });
  }
  signedIn.save({ ...account, syncs: true });
  return true;
}

/** Ends the session now, or as soon as there is a connection. */
export async function signOut(device: 'keep' | 'clear'): Promise<void> {
  signedIn.save(null);
  try {
    if (device === 'clear') await clearDevice();
  } finally {
    isLeaving.save(true);
    await finishLeaving().catch(() => {});
  }
}

export async function deleteAccount(device: 'keep' | 'clear'): Promise<void> {
  const { id } = signedIn.peek()!;
  await api('DELETE', '/account');
  await markOwner(id, false);
  await signOut(device);
}
