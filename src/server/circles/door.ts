import * as v from 'valibot';
import { PASSWORD_LENGTH, type Doorstep } from '../../features/circle/rules/live.ts';
import { randomCode, tidyCode } from '../codes.ts';
import type { Sql } from '../database/database.ts';
import { refuse, route, type Route } from '../http/route.ts';
import type { Services } from '../part.ts';
import { lockAsOwner, lockCircle } from './access.ts';
import { DOOR_RATE, HEAVY_RATE } from './limits.ts';
import { claimsOf, memberName, readRoll, seat } from './members.ts';
import { hashPassword, isPassword } from './password.ts';
import { holdSync } from './rounds.ts';

export const newInvite = (): string => randomCode(20);

const code = v.pipe(v.string(), v.maxLength(60), v.transform(tidyCode));
const password = v.pipe(v.string(), v.trim(), v.maxLength(PASSWORD_LENGTH.most));
const keySchema = v.union(
  [v.object({ invite: code }), v.object({ id: code, password })],
  'needs an invite, or an id and a password',
);

type Key = v.InferOutput<typeof keySchema>;

interface Door {
  circle: string;
  invite: string | null;
  password: string | null;
}

const turnAway = (key: Key): never =>
  'invite' in key
    ? refuse(404, 'badInvite', 'That invite is wrong, or was withdrawn.')
    : refuse(403, 'wrongPassword', 'No circle has that id and password.');

/** Not for use in a transaction, which hashing would hold up. */
async function doorFor(sql: Sql, key: Key): Promise<Door> {
  const [door] = await ('invite' in key
    ? sql<Door>`select * from circle_door where invite = ${key.invite}`
    : sql<Door>`select * from circle_door where circle = ${key.id} and password is not null`);
  const opens = door && ('invite' in key || (await isPassword(key.password, door.password!)));
  return opens ? door : turnAway(key);
}

/** A removed member knows both ways in, and could use them from a new account. */
export const changeLocks = (sql: Sql, id: string): Promise<unknown> => sql`
  update circle_door set password = null, has_password = false,
    invite = case when invite is not null then ${newInvite()} end
  where circle = ${id}`;

export const doorRoutes = ({ db, now }: Services): Route[] => [
  route({
    method: 'POST',
    path: '/circles/doorstep',
    summary: 'The circle that an invite or a password opens, and the names that can be claimed',
    who: 'anyone',
    rate: DOOR_RATE,
    input: v.object({ key: keySchema }),
    async handle({ caller, input: { key } }): Promise<Doorstep> {
      const { circle: id } = await doorFor(db.sql, key);
      const roll = await readRoll(db.sql, id);
      const present = roll.members.filter(({ is_in }) => is_in);
      return {
        ...{ id, name: roll.circle.settings.name, members: present.length },
        isMember: present.some(({ player }) => player === caller?.id),
        unclaimed: claimsOf(roll).flatMap(({ name, isTaken }) => (isTaken ? [] : name)),
      };
    },
  }),
  route({
    method: 'POST',
    path: '/circles/join',
    summary: 'Join a circle, under a name from its history or a new one',
    who: 'player',
    rate: DOOR_RATE,
    input: v.object({ key: keySchema, name: memberName }),
    async handle({ caller, input: { key, name } }) {
      const door = await doorFor(db.sql, key);
      const id = door.circle;
      await db.transaction(async (sql) => {
        await holdSync(sql, caller.id);
        await lockCircle(sql, id);
        const [latest] = await sql<Door>`select * from circle_door where circle = ${id}`;
        const used = 'invite' in key ? 'invite' : 'password';
        if (latest![used] !== door[used]) turnAway(key);
        await seat(sql, id, caller, name, now());
      });
      return { id };
    },
  }),
  route({
    method: 'PUT',
    path: '/circles/:id/invite',
    summary: 'Withdraw the invite, and make a new one if it is to be open',
    who: 'player',
    input: v.object({ isOpen: v.boolean() }),
    handle: ({ caller, params: { id }, input: { isOpen } }) =>
      db.transaction(async (sql) => {
        await lockAsOwner(sql, id!, caller);
        const invite = isOpen ? newInvite() : null;
        await sql`update circle_door set invite = ${invite} where circle = ${id}`;
        return { invite };
      }),
  }),
  route({
    method: 'PUT',
    path: '/circles/:id/password',
    summary: 'Set the shared password, or with null turn it off',
    who: 'player',
    rate: HEAVY_RATE,
    input: v.object({ password: v.nullable(v.pipe(password, v.minLength(PASSWORD_LENGTH.least))) }),
    async handle({ caller, params: { id }, input }) {
      const hash = input.password && (await hashPassword(input.password));
      await db.transaction(async (sql) => {
        await lockAsOwner(sql, id!, caller);
        await sql`
          update circle_door set password = ${hash}, has_password = ${hash !== null}
          where circle = ${id}`;
      });
    },
  }),
];
