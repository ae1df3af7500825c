// What the page and the server say to each other about accounts.

export interface Account {
  id: string;
  /** Empty until the player gives one. */
  name: string;
  /** They can get back in without a linked device. */
  isRecoverable: boolean;
}

export interface SignedInDevice {
  id: string;
  /** The browser's own description of itself. */
  agent: string;
  since: string;
  isThis: boolean;
}

export interface AccountDetails extends Account {
  email: string | null;
  hasProvider: boolean;
  passkeys: { id: string; since: string }[];
  sessions: SignedInDevice[];
}

export interface AccountPage {
  account: AccountDetails | null;
  /** The name of the operator's OAuth provider. */
  provider: string | null;
  /** The only host at which passkeys work. */
  passkeyHost: string;
}

export const LINK_CODE_MINUTES = 5;
export const MAIL_CODE_MINUTES = 10;

/** A sync sends and gets at most this many records, and stops adding them past this many bytes. */
export const SYNC_PAGE = { records: 1000, bytes: 1_000_000 };
export const MOST_RECORD_BYTES = 3_000_000;

export interface SyncAnswer<Change> {
  changes: Change[];
  /** To send next time. */
  cursor: string;
  hasMore: boolean;
  /** The server has lost what the cursor stood for, so the device must send everything again. */
  isAfresh: boolean;
  /** These stay on the device alone. */
  refused: { key: string; reason: 'unknown' | 'damaged' | 'tooLarge' | 'full' }[];
}
