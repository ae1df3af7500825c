import type { RoomGame } from '../../core/room-game.ts';
import type { Sql } from '../database/database.ts';
import { notFound } from '../http/route.ts';
import type { Services } from '../part.ts';
import type { Engine, HostedGame } from './engine.ts';

/** What the rooms' routes work with. */
export interface Hosting extends Services {
  engine: Engine;
  games: ReadonlyMap<string, HostedGame>;
}

export const gameNamed = ({ games }: Hosting, id: string): RoomGame =>
  games.get(id)?.rules ?? notFound('game');

/** Only a game for exactly two can be matched or challenged. */
export function duelNamed(hosting: Hosting, id: string): RoomGame {
  const game = gameNamed(hosting, id);
  return game.seats(game.defaults).most === 2 ? game : notFound('game for two');
}

/** Run as the caller, whose own rows are all that the policy shows. */
export async function ownSeat(sql: Sql, code: string): Promise<string | undefined> {
  const [row] = await sql<{ seat: string }>`
    select seat from room_seat where room = ${code} and player = me()`;
  return row?.seat;
}
