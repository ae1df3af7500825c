import type { Player, RoomGame } from '../../core/room-game.ts';
import { CODE_LENGTH } from '../../core/room-protocol.ts';
import { randomCode } from '../codes.ts';
import type { Sql } from '../database/database.ts';
import { RECENT_PUZZLES } from './rules/decide.ts';
import { firstEntry } from './rules/seating.ts';

// These run as the tables' owner.

const newSeat = (): string => `p${randomCode(7)}`;

/** An account's seat in a room, which is the same each time that they come back. */
export async function seatFor(sql: Sql, code: string, account: string): Promise<string> {
  const [row] = await sql<{ seat: string }>`
    insert into room_seat values (${code}, ${account}, ${newSeat()})
    on conflict (room, player) do update set seat = room_seat.seat returning seat`;
  return row!.seat;
}

/** The puzzles that an account has finished, latest first. */
export async function recentPuzzles(sql: Sql, game: string, account: string): Promise<string[]> {
  const rows = await sql<{ puzzle: string }>`
    select puzzle from room_result where player = ${account} and game = ${game} and puzzle <> ''
    order by at desc limit ${RECENT_PUZZLES}`;
  return rows.map(({ puzzle }) => puzzle);
}

/** Opens a room for one account to captain, or seats a pair of accounts in one. Needs a transaction. */
export async function openRoom(
  sql: Sql,
  game: RoomGame,
  who: string | Player[],
  now: number,
): Promise<string> {
  const code = randomCode(CODE_LENGTH);
  const [isFree] = await sql`
    insert into room values (${code}, ${game.id}, ${new Date(now)}) on conflict do nothing returning 1`;
  if (!isFree) return openRoom(sql, game, who, now);
  const pair: Player[] = [];
  const recent: string[] = [];
  for (const { id, name } of typeof who === 'string' ? [] : who) {
    pair.push({ id: await seatFor(sql, code, id), name });
    recent.push(...(await recentPuzzles(sql, game.id, id)));
  }
  const entry = firstEntry(
    game,
    typeof who === 'string' ? await seatFor(sql, code, who) : pair,
    now,
    recent,
  );
  await sql`insert into room_page values (${code}, 1, true, ${now}, ${JSON.stringify([entry])})`;
  return code;
}
