import { randomBytes } from 'node:crypto';
import type { Sql } from './database.ts';

/** Names this history of the database. A restore begins another. */
export const EPOCH = 'epoch';

/** A value that is made once and kept in the database, so that every instance has the same. */
export async function secretOf(
  sql: Sql,
  name: string,
  make = (): string => randomBytes(32).toString('base64url'),
): Promise<string> {
  const [row] = await sql<{ value: string }>`
    insert into secret values (${name}, ${make()})
    on conflict (name) do update set value = secret.value returning value`;
  return row!.value;
}
