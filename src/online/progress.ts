import * as v from 'valibot';
import type { Collection, Store } from '../store/store.ts';

const schema = v.object({
  /** The account whose games this device holds. */
  owner: v.string(),
  /** Whether that account can still be reached, and so has these games safe. */
  isOwnerRecoverable: v.boolean(),
  /** The kinds of record that the cursors stand for. */
  kinds: v.string(),
  /** The device's changes up to here are on the server. The later ones are the outbox. */
  sent: v.number(),
  /** The server's cursor. */
  got: v.string(),
});

export type Progress = v.InferOutput<typeof schema>;

export const PROGRESS_ID = 'progress';

/** Kept in the database alone, so that a browser which loses the records loses the cursors too. */
export const progressIn = (store: Store): Collection<Progress> =>
  store.collection({ name: 'sync', schema, merge: 'latest', scope: 'device' });
