import * as v from 'valibot';
import type { Account } from '../core/online.ts';
import { store } from '../store/index.ts';
import type { Value } from '../store/store.ts';

export interface SignedIn extends Account {
  /** A guest who only joined a room sends no history. */
  syncs: boolean;
}

/** The account as this device last knew it. The session itself is in a cookie that no script can read. */
export const signedIn: Value<SignedIn | null> = store.value<SignedIn | null>(
  'account',
  null,
  v.object({ id: v.string(), name: v.string(), isRecoverable: v.boolean(), syncs: v.boolean() }),
);

/** The player signed out with no connection, so the server has yet to end the session. */
export const isLeaving: Value<boolean> = store.value('leaving', false, v.boolean());
