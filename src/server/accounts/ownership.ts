import type { Sql } from '../database/database.ts';
import type { Caller } from '../http/route.ts';
import { SIGNED_OUT } from '../http/sockets.ts';
import type { Part, Services } from '../part.ts';

// Whatever refers to a row of `player` belongs to that account. The catalog says which columns do,
// so no feature's table can be forgotten.

type Tools = Pick<Services, 'db'> & { parts: Part[] };

const playerColumns = (sql: Sql): Promise<{ table: string; column: string }[]> => sql`
  select conrelid::regclass::text as table, quote_ident(attname) as column
  from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
  where confrelid = 'player'::regclass order by 1, 2`;

/** Run as the player, so it holds only the rows and columns that they may read. */
export async function rowsOwnedBy(sql: Sql, player: string): Promise<Record<string, unknown[]>> {
  const owned: Record<string, unknown[]> = {};
  for (const { table, column } of await playerColumns(sql)) {
    const readable = await sql<{ name: string }>`
      select quote_ident(attname) as name from pg_attribute
      where attrelid = ${table}::text::regclass and attnum > 0 and not attisdropped
        and has_column_privilege(attrelid, attnum, 'select') order by attnum`;
    const names = readable.map(({ name }) => name);
    if (!names.includes(column)) continue;
    const rows = await sql.text(`select ${names} from ${table} where ${column} = $1`, [player]);
    owned[table] = [...(owned[table] ?? []), ...rows];
  }
  return owned;
}

async function remove(sql: Sql, parts: Part[], player: string): Promise<void> {
  for (const part of parts) await part.beforeDelete?.(sql, player);
  await sql`delete from "user" where id = ${player}`;
  await sql`select pg_notify(${SIGNED_OUT}, ${player})`;
}

export const deleteAccount = ({ db, parts }: Tools, player: string): Promise<void> =>
  db.transaction((sql) => remove(sql, parts, player));

/** Gives an account what a guest had. Where both have the same thing, the account's stands. */
export const absorbGuest = ({ db, parts }: Tools, guest: string, account: Caller): Promise<void> =>
  db.transaction(async (sql) => {
    for (const part of parts) await part.beforeAbsorb?.(sql, guest, account);
    for (const { table, column } of await playerColumns(sql))
      await sql`select move_rows(${table}, ${column}, ${guest}, ${account.id})`;
    await sql`
      update player set name = coalesce((select name from player where id = ${guest}), '')
      where id = ${account.id} and name = ''`;
    await remove(sql, parts, guest);
  });
