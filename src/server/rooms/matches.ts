import * as v from 'valibot';
import type { Player, RoomGame } from '../../core/room-game.ts';
import { shownName } from '../accounts/name.ts';
import type { Sql } from '../database/database.ts';
import { route, type Route } from '../http/route.ts';
import { duelNamed, ownSeat, type Hosting } from './hosting.ts';
import { openRoom } from './open.ts';
import { isSeated } from './rules/room.ts';

/** A page that is waiting asks every second or so. One that has stopped is paired with nobody. */
const WAITING_MS = 5000;
/** How long a match that has not begun is worth going back to. */
const ARRIVAL_MS = 30_000;

export function matchRoutes(hosting: Hosting): Route[] {
  const { db, engine, now } = hosting;

  /** Under one lock for the game, across instances, so that nobody is paired twice. */
  async function pair(sql: Sql, game: RoomGame, me: Player): Promise<string | null> {
    await sql`select pg_advisory_xact_lock(hashtext(${`room_wait ${game.id}`}))`;
    const time = new Date(now());
    const [own] = await sql<{ room: string | null }>`
      insert into room_wait values (${me.id}, ${game.id}, ${me.name}, ${time}, ${time})
      on conflict (player, game) do update set name = excluded.name, seen_at = excluded.seen_at
      returning room`;
    if (own!.room) return own!.room;
    const [rival] = await sql<Player>`
      select player as id, name from room_wait
      where game = ${game.id} and room is null and player <> ${me.id}
        and seen_at > ${new Date(now() - WAITING_MS)}
      order by since limit 1 for update`;
    if (!rival) return null;
    const code = await openRoom(sql, game, [rival, me], now());
    await sql`
      update room_wait set room = ${code}, since = ${time}
      where game = ${game.id} and player in (${rival.id}, ${me.id})`;
    return code;
  }

  /** A match is given again and again, to a second tab or after a lost reply, until it is spent. */
  async function forgetSpentMatch(account: string, game: string): Promise<void> {
    const [match] = await db.sql<{ room: string; since: Date; seat: string }>`
      select room, since, seat
      from room_wait join room_seat using (room, player)
      where player = ${account} and game = ${game}`;
    if (!match) return;
    const room = await engine.ask(match.room, { kind: 'look' });
    if (room && !room.isEnded && isSeated(room, match.seat)) {
      const { round, seats } = room.lobby;
      const isAwaited = seats.length === 2 && now() - match.since.getTime() < ARRIVAL_MS;
      if (round === 0 ? isAwaited : !room.isOver) return;
      await engine.ask(match.room, { kind: 'leave', by: match.seat });
    }
    await db.sql`delete from room_wait where player = ${account} and room = ${match.room}`;
  }

  return [
    route({
      method: 'PUT',
      path: '/matches/:game',
      summary: 'Wait for a rival. Ask again each second, until a room’s code comes',
      who: 'player',
      input: v.object({ name: shownName }),
      rate: { calls: 200, seconds: 60 },
      async handle({ caller, params, input: { name } }) {
        const game = duelNamed(hosting, params.game!);
        await forgetSpentMatch(caller.id, game.id);
        return { code: await db.transaction((sql) => pair(sql, game, { id: caller.id, name })) };
      },
    }),
    route({
      method: 'DELETE',
      path: '/matches/:game',
      summary: 'Stop waiting for a rival',
      who: 'player',
      async handle({ params, asCaller }) {
        const [wait] = await asCaller(
          (sql) => sql<{ room: string | null }>`
            delete from room_wait where player = me() and game = ${params.game} returning room`,
        );
        const code = wait?.room;
        const by = code && (await asCaller((sql) => ownSeat(sql, code)));
        // A rival who was found in the same moment must not be left waiting.
        if (by && (await engine.ask(code, { kind: 'look' }))?.lobby.round === 0)
          await engine.ask(code, { kind: 'leave', by });
      },
    }),
  ];
}
