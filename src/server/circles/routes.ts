import * as v from 'valibot';
import { circleSchema, newCircle, type Entry } from '../../features/circle/rules/circle.ts';
import { currentResults } from '../../features/circle/rules/ledger.ts';
import { changeSchema } from '../../features/circle/rules/live.ts';
import { randomCode } from '../codes.ts';
import { notFound, refuse, route, type Route } from '../http/route.ts';
import type { Services } from '../part.ts';
import { circlesOf, lockAsMember, lockAsOwner } from './access.ts';
import { changedByMember, changedByOwner } from './changes.ts';
import { changeLocks, newInvite } from './door.ts';
import { readHistory, writeHistory } from './history.ts';
import { dayIn, hoursInput, setHours, todayOf } from './hours.ts';
import { HEAVY_RATE, LIMITS } from './limits.ts';
import { claim, memberName, readRoll, seat, unseat } from './members.ts';
import { holdSync } from './rounds.ts';
import { readView } from './view.ts';

export const circleRoutes = ({ db, now }: Services, pushKey: string): Route[] => [
  route({
    method: 'POST',
    path: '/circles',
    summary: 'Make a circle live, with its history. Sending it again gives the same one.',
    who: 'player',
    rate: HEAVY_RATE,
    mostBytes: LIMITS.bytes,
    input: v.object({ circle: circleSchema, name: memberName, hours: hoursInput }),
    handle: ({ caller, input: { circle, name, hours } }) =>
      db.transaction(async (sql) => {
        await holdSync(sql, caller.id);
        const [made] = await sql`
          select id from circle where owner = ${caller.id} and source = ${circle.id}`;
        if (made) return made;
        const [id, today] = [randomCode(8), await dayIn(sql, hours.zone, now())];
        const { settings, createdOn } = circle;
        const empty = { ...newCircle(id, settings.name, createdOn), settings };
        const entries = currentResults(circle) as Entry[];
        await sql`
          insert into circle values (${id}, ${caller.id}, ${circle.id}, '{}', 0,
            ${hours.zone}, ${hours.playFrom}, ${hours.resultsFrom})`;
        await sql`insert into circle_door (circle, invite) values (${id}, ${newInvite()})`;
        await writeHistory(sql, empty, changedByOwner(empty, { ...circle, entries }, today));
        await seat(sql, id, caller, name, now());
        return { id };
      }),
  }),
  route({
    method: 'GET',
    path: '/circles',
    summary: 'The ids of the caller’s circles',
    who: 'player',
    handle: async ({ asCaller }) => ({ ids: await asCaller(circlesOf) }),
  }),
  route({
    method: 'GET',
    path: '/circles/:id',
    summary: 'A circle as the caller may see it now, or only its stamp if that is the known one',
    who: 'player',
    input: v.object({ known: v.optional(v.pipe(v.string(), v.maxLength(64))) }),
    handle: ({ caller, params: { id }, input: { known }, asCaller }) =>
      asCaller((sql) => readView(sql, { id: id!, caller, now: now(), pushKey, known })),
  }),
  route({
    method: 'POST',
    path: '/circles/:id/changes',
    summary: 'Add pasted results. The owner can also correct them, rename and change the rules.',
    who: 'player',
    rate: HEAVY_RATE,
    mostBytes: LIMITS.bytes,
    input: changeSchema,
    handle: ({ caller, params: { id }, input }) =>
      db.transaction(async (sql) => {
        const { isOwner } = await lockAsMember(sql, id!, caller);
        const before = await readHistory(sql, id!);
        const changed = isOwner
          ? changedByOwner(before, input, await todayOf(sql, id!, now()))
          : changedByMember(before, input, now());
        await writeHistory(sql, before, changed);
      }),
  }),
  route({
    method: 'PUT',
    path: '/circles/:id/hours',
    summary: 'Set the time zone, and the hours at which play and results begin',
    who: 'player',
    input: hoursInput,
    handle: ({ caller, params: { id }, input }) =>
      db.transaction(async (sql) => {
        await lockAsOwner(sql, id!, caller);
        await setHours(sql, id!, input, now());
      }),
  }),
  route({
    method: 'PUT',
    path: '/circles/:id/name',
    summary: 'Put the caller’s rounds under another name',
    who: 'player',
    rate: HEAVY_RATE,
    input: v.object({ name: memberName }),
    handle: ({ caller, params: { id }, input }) =>
      db.transaction(async (sql) => {
        await lockAsMember(sql, id!, caller);
        const name = claim(await readRoll(sql, id!), caller.id, input.name);
        await sql`
          update circle_member set name = ${name} where circle = ${id} and player = ${caller.id}`;
      }),
  }),
  route({
    method: 'PUT',
    path: '/circles/:id/owner',
    summary: 'Hand the circle over to another member',
    who: 'player',
    input: v.object({ player: v.pipe(v.string(), v.maxLength(100)) }),
    handle: ({ caller, params: { id }, input: { player } }) =>
      db.transaction(async (sql) => {
        await lockAsOwner(sql, id!, caller);
        const [handed] = await sql`
          update circle set owner = player from circle_member
          where id = ${id} and circle = id and player = ${player} and is_in returning 1`;
        if (!handed) notFound('member');
      }),
  }),
  route({
    method: 'DELETE',
    path: '/circles/:id/members/:player',
    summary: 'Leave, or as the owner remove a member, which also ends the invite and the password',
    who: 'player',
    handle: ({ caller, params: { id, player } }) =>
      db.transaction(async (sql) => {
        if (player !== caller.id) {
          await lockAsOwner(sql, id!, caller);
          await changeLocks(sql, id!);
        } else if ((await lockAsMember(sql, id!, caller)).isOwner)
          refuse(409, 'handOverFirst', 'The owner must hand the circle over, or delete it.');
        if (!(await unseat(sql, id!, player!, now()))) notFound('member');
      }),
  }),
  route({
    method: 'DELETE',
    path: '/circles/:id',
    summary: 'Delete a circle for everyone',
    who: 'player',
    handle: ({ caller, params: { id } }) =>
      db.transaction(async (sql) => {
        await lockAsOwner(sql, id!, caller);
        await sql`delete from circle where id = ${id}`;
      }),
  }),
];
