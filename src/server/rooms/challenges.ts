import * as v from 'valibot';
import { NAME_LIMIT } from '../../core/names.ts';
import { CHALLENGE_MINUTES, type Challenge, type Challenges } from '../../core/room-protocol.ts';
import { shownName } from '../accounts/name.ts';
import { randomCode } from '../codes.ts';
import { notFound, refuse, route, type Route } from '../http/route.ts';
import { duelNamed, type Hosting } from './hosting.ts';
import { openRoom } from './open.ts';

const UNIQUE_VIOLATION = '23505';
const typedName = v.pipe(v.string(), v.trim(), v.maxLength(NAME_LIMIT * 2));

/** Being found by name, which is a player's own choice. */
const nameRoutes = ({ db }: Hosting): Route[] => [
  route({
    method: 'PUT',
    path: '/challenge-name',
    summary: 'Let others find and challenge this player by a name, or with null stop them',
    who: 'player',
    input: v.object({ name: v.nullable(shownName) }),
    rate: { calls: 30, seconds: 60 },
    handle: ({ input: { name }, asCaller }) =>
      asCaller(async (sql) => {
        await sql`delete from room_name where player = me()`;
        if (name) await sql`insert into room_name values (me(), ${name})`;
      }).catch((error) => {
        if (error.code !== UNIQUE_VIOLATION) throw error;
        refuse(409, 'nameTaken', 'Another player can be found by that name. Choose another.');
      }),
  }),
  route({
    method: 'GET',
    path: '/challenge-names',
    summary: 'The names that begin with some letters, among players who allow challenges',
    who: 'player',
    input: v.object({ start: v.pipe(typedName, v.nonEmpty()) }),
    rate: { calls: 120, seconds: 60 },
    async handle({ caller, input: { start } }) {
      const rows = await db.sql<{ name: string }>`
        select name from room_name
        where starts_with(lower(name), lower(${start})) and player <> ${caller.id}
        order by length(name), name limit 8`;
      return { names: rows.map(({ name }) => name) };
    },
  }),
];

export function challengeRoutes(hosting: Hosting): Route[] {
  const { db, now } = hosting;
  return [
    ...nameRoutes(hosting),
    route({
      method: 'GET',
      path: '/challenges',
      summary: 'This player’s challenges in a game, sent and received',
      who: 'player',
      input: v.object({ game: v.string() }),
      handle: ({ input: { game }, asCaller }) =>
        asCaller(async (sql): Promise<Challenges> => {
          const [own] = await sql<{ name: string }>`select name from room_name where player = me()`;
          const challenges = await sql<Challenge>`
            select id, challenger = me() as "isMine", room as code,
              case when challenger = me() then challenged_name else challenger_name end as name,
              case when status = 'pending' and expires_at <= ${new Date(now())} then 'expired'
                else status end as status
            from room_challenge where game = ${game} and me() in (challenger, challenged)
            order by expires_at desc limit 20`;
          return { name: own?.name ?? null, challenges };
        }),
    }),
    route({
      method: 'POST',
      path: '/challenges',
      summary: 'Challenge a player by name',
      who: 'player',
      input: v.object({ game: v.string(), name: shownName, to: typedName }),
      rate: { calls: 20, seconds: 600 },
      async handle({ caller, input: { game, name, to } }) {
        const { id } = duelNamed(hosting, game);
        const [rival] = await db.sql<{ player: string; name: string }>`
          select player, name from room_name where lower(name) = lower(${to})`;
        if (!rival) refuse(404, 'noSuchName', 'Nobody who allows challenges has that name.');
        if (rival.player === caller.id) refuse(409, 'yourself', 'You cannot challenge yourself.');
        // One that was declined stands until it would have expired, so that nobody is pestered.
        const [made] = await db.sql`
          insert into room_challenge values (${randomCode(16)}, ${id}, ${caller.id}, ${rival.player},
            ${name}, ${rival.name}, 'pending', ${new Date(now() + CHALLENGE_MINUTES * 60_000)})
          on conflict (challenger, challenged, game) do update
          set (id, challenger_name, challenged_name, status, expires_at, room) = (excluded.id,
            excluded.challenger_name, excluded.challenged_name, 'pending', excluded.expires_at, null)
          where room_challenge.status = 'accepted' or room_challenge.expires_at <= ${new Date(now())}
          returning id`;
        return (
          made ??
          refuse(409, 'already', 'You challenged that player a moment ago. Try again later.')
        );
      },
    }),
    route({
      method: 'PUT',
      path: '/challenges/:id',
      summary: 'Accept or decline a challenge',
      who: 'player',
      input: v.object({ status: v.picklist(['accepted', 'declined']) }),
      handle: ({ caller, params, input: { status } }) =>
        db.transaction(async (sql) => {
          const [row] = await sql<Record<string, string>>`
            select *, expires_at <= ${new Date(now())} as expired from room_challenge
            where id = ${params.id} and challenged = ${caller.id} for update`;
          if (!row) return notFound('challenge');
          if (row.status === status) return { code: row.room };
          if (row.status !== 'pending')
            refuse(409, 'answered', 'You have answered that challenge.');
          if (row.expired) refuse(409, 'expired', 'That challenge has expired.');
          const pair = ['challenger', 'challenged'].map((side) => ({
            id: row[side]!,
            name: row[`${side}_name`]!,
          }));
          const code =
            status === 'accepted'
              ? await openRoom(sql, duelNamed(hosting, row.game!), pair, now())
              : null;
          await sql`update room_challenge set status = ${status}, room = ${code} where id = ${params.id}`;
          return { code };
        }),
    }),
    route({
      method: 'DELETE',
      path: '/challenges/:id',
      summary: 'Withdraw a challenge that has not been answered',
      who: 'player',
      async handle({ params, asCaller }) {
        const [gone] = await asCaller(
          (sql) => sql`delete from room_challenge where id = ${params.id} returning 1`,
        );
        if (!gone) notFound('challenge waiting for an answer');
      },
    }),
  ];
}
