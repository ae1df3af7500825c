import * as v from 'valibot';
import { tidyName } from '../../features/circle/rules/chat/names.ts';
import type { Circle } from '../../features/circle/rules/circle.ts';
import { nameResolver } from '../../features/circle/rules/keys.ts';
import { playersIn } from '../../features/circle/rules/ledger.ts';
import type { Sql } from '../database/database.ts';
import { refuse, type Caller } from '../http/route.ts';
import { fitName } from './changes.ts';
import { readHistory } from './history.ts';
import { LIMITS } from './limits.ts';
import { enterPlayed } from './rounds.ts';

/** A name in a circle, which can be as long as a chat's. */
export const memberName: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(200),
  v.transform((name) => tidyName(name) ?? ''),
  v.nonEmpty('is empty'),
);

interface Member {
  player: string;
  name: string;
  is_in: boolean;
}

export interface Roll {
  circle: Circle;
  /** Those who have gone too. */
  members: Member[];
}

export const readRoll = async (sql: Sql, id: string): Promise<Roll> => ({
  circle: await readHistory(sql, id),
  members: await sql<Member>`select player, name, is_in from circle_member where circle = ${id}`,
});

/** In place of a join, which on a database with no statistics can be planned very badly. */
export async function readNames(sql: Sql, id: string): Promise<(player: string) => string> {
  const rows = await sql<Member>`select player, name from circle_member where circle = ${id}`;
  const names = new Map(rows.map(({ player, name }) => [player, name]));
  return (player) => names.get(player) ?? '?';
}

/** Each player that the table can show, and whether a member other than `caller` is them. */
export function claimsOf(
  { circle, members }: Roll,
  caller?: string,
): { name: string; chatNames: string[]; isTaken: boolean }[] {
  const held = members.filter(({ player, is_in }) => is_in && player !== caller);
  return playersIn(
    circle,
    members.map(({ name }) => name),
  ).map((one) => ({ ...one, isTaken: held.some(({ name }) => one.chatNames.includes(name)) }));
}

/** The name to file a member's rounds under: a known player's own, whatever case it was typed in. */
export function claim(roll: Roll, caller: string, wanted: string): string {
  if (fitName(wanted) !== wanted) refuse(400, 'badName', 'name: could offend.');
  const claims = claimsOf(roll, caller);
  const shown = nameResolver(roll.circle)(wanted);
  const known =
    claims.find(({ name }) => name === wanted) ??
    claims.find(({ name }) => name === shown) ??
    claims.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (known ? known.isTaken : shown === null)
    refuse(409, 'nameTaken', 'name: is another member’s, or was left out of the circle.');
  return known?.chatNames[0] ?? wanted;
}

/** Makes the caller a member, with the rounds that they have played since the circle's start. */
export async function seat(
  sql: Sql,
  id: string,
  caller: Caller,
  name: string,
  now: number,
): Promise<void> {
  const roll = await readRoll(sql, id);
  const present = roll.members.filter(({ is_in }) => is_in);
  if (present.some(({ player }) => player === caller.id)) return;
  const [most, mostEach] = [LIMITS.members, LIMITS.circlesEach];
  if (present.length >= most)
    refuse(409, 'circleFull', `A circle has up to ${most} members.`, { most });
  const mine = await sql`select from circle_member where player = ${caller.id} and is_in`;
  if (mine.length >= mostEach)
    refuse(409, 'tooManyCircles', `A player is in up to ${mostEach} circles.`, { most: mostEach });
  await sql`
    insert into circle_member
    values (${id}, ${caller.id}, ${claim(roll, caller.id, name)}, true, ${new Date(now)})
    on conflict (circle, player)
    do update set name = excluded.name, is_in = true, joined_at = excluded.joined_at`;
  await enterPlayed(sql, caller.id, caller.id, now);
}

/** Their results stay in the table, but for those of days to come. False if they were not in. */
export async function unseat(sql: Sql, id: string, player: string, now: number): Promise<boolean> {
  const [gone] = await sql<{ today: string }>`
    update circle_member set is_in = false from circle c
    where c.id = ${id} and circle = ${id} and player = ${player} and is_in
    returning timezone(zone, ${new Date(now)}::timestamptz)::date as today`;
  if (!gone) return false;
  for (const table of ['circle_round', 'circle_range']) {
    const ahead = `delete from ${table} where circle = $1 and player = $2 and day > $3`;
    await sql.text(ahead, [id, player, gone.today]);
  }
  await sql`delete from circle_bulletin where circle = ${id} and player = ${player}`;
  await sql`delete from circle_reminder where circle = ${id} and player = ${player}`;
  return true;
}

/** Each of a player's circles goes to its longest-standing other member, if it has one. */
export const passOnCircles = (sql: Sql, player: string): Promise<unknown> => sql`
  update circle c set owner = coalesce((
    select m.player from circle_member m where m.circle = c.id and m.is_in and m.player <> ${player}
    order by m.joined_at, m.player limit 1), owner)
  where owner = ${player}`;

/** Where the account had left a circle that the guest is in, the guest's place in it stands. */
export const keepGuestsSeats = (sql: Sql, guest: string, account: string): Promise<unknown> => sql`
  update circle_member own set is_in = true, name = theirs.name, joined_at = theirs.joined_at
  from circle_member theirs
  where own.player = ${account} and not own.is_in
    and theirs.circle = own.circle and theirs.player = ${guest} and theirs.is_in`;
