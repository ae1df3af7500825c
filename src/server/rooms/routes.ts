import * as v from 'valibot';
import type { Keepsake } from '../../core/room-game.ts';
import type { Door, KeptResult } from '../../core/room-protocol.ts';
import { shownName } from '../accounts/name.ts';
import { tidyCode } from '../codes.ts';
import { notFound, refuse, route, type Route } from '../http/route.ts';
import { gameNamed, ownSeat, type Hosting } from './hosting.ts';
import { openRoom, recentPuzzles, seatFor } from './open.ts';
import { isSeated, type Room } from './rules/room.ts';
import { isFull, whyNotJoin, type JoinRefusal } from './rules/seating.ts';

const RESULTS_A_CALL = 20;

const WHY_NOT: Record<JoinRefusal, string> = {
  ended: 'This room has ended.',
  full: 'This room is full.',
  nameTaken: 'Someone in the room has that name. Choose another.',
  removed: 'The captain has removed you from this room.',
};

const turnAway = (why: JoinRefusal): never => refuse(409, why, WHY_NOT[why]);

export function roomRoutes(hosting: Hosting): Route[] {
  const { db, engine, games, now } = hosting;

  /** `room` is missing once it has ended. */
  async function find(typed: string): Promise<{ code: string; game: string; room?: Room }> {
    const code = tidyCode(typed);
    const [row] = await db.sql<{ game: string }>`select game from room where code = ${code}`;
    if (!row || !games.has(row.game)) return notFound('room');
    const room = await engine.ask(code, { kind: 'look' });
    return { code, game: row.game, room: room?.isEnded ? undefined : room };
  }

  return [
    route({
      method: 'POST',
      path: '/rooms',
      summary: 'Open a room',
      who: 'player',
      input: v.object({ game: v.string() }),
      rate: { calls: 60, seconds: 3600 },
      async handle({ caller, input }) {
        const game = gameNamed(hosting, input.game);
        return { code: await db.transaction((sql) => openRoom(sql, game, caller.id, now())) };
      },
    }),
    route({
      method: 'GET',
      path: '/rooms/:code',
      summary: 'What a room plays, and whether it is open, full or ended',
      who: 'anyone',
      rate: { calls: 900, seconds: 60, byAddress: true },
      async handle({ params, asCaller }): Promise<Door> {
        const { code, game, room } = await find(params.code!);
        const seat = room && (await asCaller((sql) => ownSeat(sql, code)));
        return {
          code,
          game,
          state: room ? (isFull(room) ? 'full' : 'open') : 'ended',
          isSeated: !!seat && isSeated(room!, seat),
          isOpener: !!seat && room!.opener === seat,
          hasHostScreen: !!gameNamed(hosting, game).hasHostScreen,
        };
      },
    }),
    route({
      method: 'PUT',
      path: '/rooms/:code/seat',
      summary: 'Take a seat',
      who: 'player',
      input: v.object({ name: shownName }),
      rate: { calls: 30, seconds: 60 },
      async handle({ caller, params, input: { name } }) {
        const { code, game, room } = await find(params.code!);
        if (!room) return turnAway('ended');
        const player = { id: await seatFor(db.sql, code, caller.id), name };
        const recent = await recentPuzzles(db.sql, game, caller.id);
        const after = await engine.ask(code, { kind: 'join', player, recent });
        if (after && !after.isEnded && isSeated(after, player.id)) return {};
        return turnAway(after ? (whyNotJoin(after, player) ?? 'full') : 'ended');
      },
    }),
    route({
      method: 'DELETE',
      path: '/rooms/:code/seat',
      summary: 'Give up a seat',
      who: 'player',
      async handle({ params, asCaller }) {
        const code = tidyCode(params.code!);
        const by = (await asCaller((sql) => ownSeat(sql, code))) ?? notFound('seat');
        await engine.ask(code, { kind: 'leave', by });
      },
    }),
    route({
      method: 'POST',
      path: '/room-results',
      summary: 'Say which results are now in this device’s history, and get those that are not',
      who: 'player',
      input: v.object({ collected: v.pipe(v.array(v.string()), v.maxLength(RESULTS_A_CALL)) }),
      handle: ({ input, asCaller }) =>
        asCaller(async (sql): Promise<{ results: KeptResult[] }> => {
          await sql`
            update room_result set is_collected = true
            where player = me() and room || '-' || round = any(${input.collected}::text[])`;
          const rows = await sql<{ key: string; keepsake: string }>`
            select room || '-' || round as key, keepsake from room_result
            where player = me() and not is_collected order by at desc limit ${RESULTS_A_CALL}`;
          return {
            results: rows.map(({ key, keepsake }) => ({
              key,
              ...(JSON.parse(keepsake) as Keepsake),
            })),
          };
        }),
    }),
  ];
}
