import type { Sql } from '../database/database.ts';

/** For each account, and for each puzzle or pack. */
export const LIMITS = { puzzles: 500, packs: 500, players: 1000 };

/** Makes one account's requests take turns, so that several at once cannot pass a limit. */
export const takeTurn = (sql: Sql): Promise<unknown> =>
  sql`select from player where id = me() for no key update`;
