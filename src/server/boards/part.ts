import { addDays } from '../../core/calendar.ts';
import type { Sql } from '../database/database.ts';
import type { Part, Services } from '../part.ts';
import { dailyBoard } from './daily.ts';
import { daysOnEarth, oldestCounted } from './days.ts';
import { rankedRoutes } from './ranked.ts';

/** The counts beside the standings would not notice rows that went with their account. */
const leaveStandings = async (sql: Sql, player: string): Promise<void> =>
  void (await sql`select leave_standings(${player})`);

export function boardsPart(services: Services): Part {
  const { db, now, once } = services;
  const daily = dailyBoard(services);

  async function forgetOldDays(): Promise<void> {
    const [shown, counted] = [addDays(daysOnEarth(now())[0], -1), oldestCounted(now())];
    await db.sql`delete from standing where day < ${shown}::text::date`;
    await db.sql`delete from standing_count where day < ${shown}::text::date`;
    await db.sql`delete from board_round where day < ${counted}::text::date`;
    await db.sql`delete from ranked_game where day < ${counted}::text::date`;
  }

  return {
    routes: [...daily.routes, ...rankedRoutes(services)],
    onSynced: daily.onSynced,
    beforeDelete: leaveStandings,
    async beforeAbsorb(sql, guest, account) {
      await leaveStandings(sql, guest);
      for (const table of ['board_member', 'board_round'])
        await sql`select move_rows(${table}, 'player', ${guest}, ${account.id})`;
      await sql`select set_weeks(${account.id}, ${daysOnEarth(now())[0]}::text::date)`;
    },
    tick: () => once(`boards/forget/${daysOnEarth(now())[0]}`, forgetOldDays),
  };
}
