import { createHmac } from 'node:crypto';
import { openDatabase } from '../../../src/server/database/database.ts';
import { migrate } from '../../../src/server/database/migrate.ts';
import { secretOf } from '../../../src/server/database/secrets.ts';

export type Place = { DATABASE_URL: string } | { DATA_DIR: string };

interface Crowd {
  /** Players 1 to this are on both of today's tables. */
  placed: number;
  /** So many more have yet to play. */
  fresh: number;
  word: string;
}

/** Fills a database by SQL, and leaves it unanalysed. Gives the session cookie's value for a player. */
export async function seed(
  place: Place,
  { placed, fresh, word }: Crowd,
): Promise<(player: number) => string> {
  const db = await openDatabase({ DATA_DIR: '', ...place });
  await migrate(db);
  const today = `'${new Date().toISOString().slice(0, 10)}'::date`;
  await db.sql.text(`
    select setseed(0.5);
    insert into "user" (id, name, email, "emailVerified")
    select n, '', n || '@example.com', true from generate_series(1, ${placed + fresh}) n;
    insert into player select id, 'Player ' || id from "user";
    insert into session (id, "userId", token, "expiresAt", "updatedAt")
    select id, id, id, now() + interval '1 day', now() from "user";
    insert into ranked_word values (${today}, '${word}');
    insert into board_member select n from generate_series(1, ${placed}) n;
    insert into standing
    select player, 'week', ${today}, 7 - wins, round(wins * (2 + 2 * random() + 2 * random()))
    from (select player, floor(random() * 8) as wins from board_member) weeks;
    insert into standing
    select player, 'ranked', ${today}, 2 + floor(2.5 * random() + 2.5 * random()),
      least(3600, exp(2 + 2 * (random() + random() + random())))
    from board_member;
    insert into standing_count select board, day, major, minor, count(*) from standing group by 1, 2, 3, 4`);
  const secret = await secretOf(db.sql, 'sessions');
  await db.close();
  return (player) =>
    encodeURIComponent(
      `${player}.${createHmac('sha256', secret).update(`${player}`).digest('base64')}`,
    );
}
