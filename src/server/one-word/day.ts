import type { Day } from '../../core/calendar.ts';
import { MOST_POINTS } from '../../core/catalog-entry.ts';
import { dueCount, queueOf } from '../../games/one-word/rules/circle.ts';
import { rules } from '../../games/one-word/rules/game.ts';
import { pointsOf } from '../../games/one-word/rules/words.ts';
import type { Sql } from '../database/database.ts';

// Runs as the tables' owner.

export interface Turns {
  today: Day;
  /** Today's setter, once there is a clue. */
  setter?: string;
  queue: { player: string; name: string; is_in: boolean; isDue: boolean; isReady: boolean }[];
  /** Who has yet to guess. */
  awaited: string[];
}

export interface Entry {
  player: string;
  word: string;
  isAccepted: boolean;
}

export async function readTurns(sql: Sql, circle: string, now: number): Promise<Turns> {
  const [row] = await sql<{
    today: Day;
    hour: number;
    play_from: number;
    day?: Day;
    player?: string;
  }>`
    select clock::date as today, extract(hour from clock)::integer as hour, play_from, last.*
    from circle cross join timezone(zone, ${new Date(now)}::timestamptz) clock left join lateral (
      select day, player from one_word_day where circle = id and day <= clock::date
      order by day desc limit 1) last on true
    where id = ${circle}`;
  const { today, hour, play_from, day, player } = row!;
  const members = await sql<Turns['queue'][number] & { hasPlayed: boolean }>`
    select player, name, is_in,
      exists (select from one_word_prepared p where (p.circle, p.player) = (m.circle, m.player)) as "isReady",
      exists (select from one_word_entry e
        where (e.circle, e.player, e.day) = (m.circle, m.player, ${today})) as "hasPlayed"
    from circle_member m where circle = ${circle} order by joined_at, player`;
  const due = day === today ? 0 : dueCount(hour, play_from);
  const queue = queueOf(members, player).map((member, at) => ({ ...member, isDue: at < due }));
  const awaited = queue.flatMap(({ name, hasPlayed }) => (hasPlayed ? [] : name));
  return { today, setter: day === today ? player : undefined, queue, awaited };
}

export const readySetter = ({ queue }: Turns): string | undefined =>
  queue.find(({ isDue, isReady }) => isDue && isReady)?.player;

/** Each player's points for a day, given the setter's entry and all the guesses. */
export function pointsByPlayer(setter: string, entries: Entry[]): Map<string, number> {
  const guesses = entries.filter(({ player }) => player !== setter);
  const points = pointsOf(entries.find(({ player }) => player === setter)!.word, guesses);
  return new Map(guesses.map(({ player }, at) => [player, points.each[at]!])).set(
    setter,
    points.setter,
  );
}

/** Puts a day's points in the season. Each guess can change them, so they are never final. */
export async function score(sql: Sql, circle: string, day: Day, setter: string): Promise<void> {
  const entries = await sql<Entry>`
    select player, word, is_accepted as "isAccepted" from one_word_entry
    where circle = ${circle} and day = ${day}`;
  const points = pointsByPlayer(setter, entries);
  await sql`
    insert into circle_round
    select ${circle}, player, ${day}, ${rules.id}, value, ${MOST_POINTS}, '[]', false
    from unnest(${[...points.keys()]}::text[], ${[...points.values()]}::integer[]) as p (player, value)
    on conflict (circle, day, game, player) do update set value = excluded.value`;
}

/** Plays the prepared clue of the first member whose turn has come, if any. The circle must be locked. */
export async function openDay(sql: Sql, circle: string, now: number): Promise<Turns> {
  const turns = await readTurns(sql, circle, now);
  const [setter, day] = [readySetter(turns), turns.today];
  if (!setter) return turns;
  await sql`
    with taken as (
      delete from one_word_prepared where circle = ${circle} and player = ${setter} returning *),
    opened as (insert into one_word_day select circle, ${day}, player, clue from taken)
    insert into one_word_entry select circle, ${day}, player, answer from taken`;
  await score(sql, circle, day, setter);
  return readTurns(sql, circle, now);
}
