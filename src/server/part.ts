import type { Change } from '../store/exchange.ts';
import type { Database, Sql } from './database/database.ts';
import type { Limiter } from './http/rates.ts';
import type { Caller, Rate, Route } from './http/route.ts';
import type { SocketRoute } from './http/sockets.ts';
import type { Log } from './log.ts';
import type { Mailer } from './mail.ts';
import type { Env, Settings } from './settings.ts';

export interface Services {
  db: Database;
  log: Log;
  mail: Mailer;
  settings: Settings;
  /** For a part's own settings; see `readEnv`. */
  env: Env;
  /** Where players find the site, with a final slash. */
  siteUrl: string;
  /** The server's clock, which alone decides days and deadlines. */
  now(): number;
  callerOf(cookie: string | undefined): Promise<Caller | undefined>;
  limiter(rate: Rate): Limiter;
  /** Does `work` on one instance, and never again under that name unless it fails. */
  once(name: string, work: () => Promise<unknown>): Promise<void>;
}

/** One feature of the server. */
export interface Part {
  routes?: Route[];
  sockets?: SocketRoute[];
  /** Gets the records that a sync changed, as merged, inside its transaction and as that player. */
  onSynced?(sql: Sql, caller: Caller, changes: Change[]): Promise<void>;
  /** Before a guest's rows move to the account that they signed in to, as the tables' owner. */
  beforeAbsorb?(sql: Sql, guest: string, account: Caller): Promise<void>;
  /** Inside the transaction that deletes an account, as the tables' owner. */
  beforeDelete?(sql: Sql, player: string): Promise<void>;
  /** Called about once a minute on every instance. */
  tick?(): Promise<void>;
  /** Added to `/api/health`: what is configured, and never a value. */
  health?(): Record<string, boolean | string>;
  /** Before the database closes. */
  stop?(): Promise<void>;
}

export type PartMaker = (services: Services) => Part | Promise<Part>;
