import type { Hosting } from './hosting.ts';
import { LIFETIME_MS } from './rules/room.ts';

const HOUR_MS = 3_600_000;
/** For this long an old link says that its room has ended, and a result waits to be collected. */
const REMEMBER_MS = 90 * 24 * HOUR_MS;
const ROOMS_A_SWEEP = 500;

/** Clears away what has expired. Any number of instances may do it at once. */
export async function sweep({ db: { sql }, engine, now }: Hosting): Promise<void> {
  const ago = (ms: number): Date => new Date(now() - ms);
  const expired = await sql<{ code: string }>`
    select code from room where not is_cleared and opened_at <= ${ago(LIFETIME_MS)}
      and (select at from room_page where room = code order by number desc limit 1) <= ${now() - LIFETIME_MS}
    limit ${ROOMS_A_SWEEP}`;
  for (const { code } of expired) {
    // This ends it, with the results of a round that ran out while no server was watching.
    const room = await engine.ask(code, { kind: 'look' });
    if (room && !room.isEnded) continue;
    await sql`
      with pages as (delete from room_page where room = ${code}),
        seats as (delete from room_seat where room = ${code}),
        waits as (delete from room_wait where room = ${code})
      update room set is_cleared = true where code = ${code}`;
  }
  await sql`
    with old as (delete from room where is_cleared and opened_at < ${ago(REMEMBER_MS)} returning code)
    delete from room_page where room in (select code from old)`;
  await sql`delete from room_result where at < ${now() - REMEMBER_MS}`;
  await sql`delete from room_wait where seen_at < ${ago(HOUR_MS)}`;
  await sql`delete from room_challenge where expires_at < ${ago(HOUR_MS)}`;
}
