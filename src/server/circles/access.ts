import type { Sql } from '../database/database.ts';
import { notFound, refuse, type Caller } from '../http/route.ts';

/** Tells the policies what time it is, for the rest of the transaction. */
export const setMoment = (sql: Sql, now: number): Promise<unknown> =>
  sql`select set_config('tessera.now', ${new Date(now).toISOString()}, true)`;

/** Has a circle's writers take turns, until the transaction ends. */
export async function lockCircle(sql: Sql, id: string): Promise<{ owner: string }> {
  const [circle] = await sql<{ owner: string }>`
    select owner from circle where id = ${id} for no key update`;
  return circle ?? notFound('circle');
}

/** To anyone but a member, a circle does not exist. */
export async function lockAsMember(
  sql: Sql,
  id: string,
  caller: Caller,
): Promise<{ isOwner: boolean }> {
  const { owner } = await lockCircle(sql, id);
  const [member] = await sql`
    select from circle_member where circle = ${id} and player = ${caller.id} and is_in`;
  return member ? { isOwner: owner === caller.id } : notFound('circle');
}

export const ownerOnly = (): never =>
  refuse(403, 'ownerOnly', 'Only the circle’s owner can do that.');

export async function lockAsOwner(sql: Sql, id: string, caller: Caller): Promise<void> {
  if (!(await lockAsMember(sql, id, caller)).isOwner) ownerOnly();
}

/** The ids of the caller's circles, in a transaction as them. */
export async function circlesOf(sql: Sql): Promise<string[]> {
  const rows = await sql<{ circle: string }>`
    select circle from circle_member where player = me() and is_in order by 1`;
  return rows.map(({ circle }) => circle);
}

/** For a transaction as the caller. */
export async function requireMember(sql: Sql, id: string): Promise<void> {
  const [circle] = await sql`select from circle where id = ${id}`;
  if (!circle) notFound('circle');
}
