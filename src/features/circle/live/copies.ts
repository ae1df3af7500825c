import { signedIn } from '../../../online/signed-in.ts';
import { store } from '../../../store/index.ts';
import type { Collection } from '../../../store/store.ts';
import { games } from '../games.ts';
import type { Ledger } from '../rules/ledger.ts';
import { liveLedger, liveSchema, type LiveCircle } from '../rules/live.ts';

/** What the server last showed of each live circle, for opening at once and offline. */
export const copies: Collection<LiveCircle> = store.collection({
  name: 'live-circle',
  schema: liveSchema,
  merge: 'latest',
  scope: 'device',
});

/** Those of the account that is signed in, and never an earlier one's. */
export async function readCopies(): Promise<LiveCircle[]> {
  const [account, all] = await Promise.all([signedIn.read(), copies.list()]);
  return all.filter(({ viewer }) => viewer === account?.id);
}

export const ledgerOf = (live: LiveCircle): Ledger => liveLedger(live, games);
