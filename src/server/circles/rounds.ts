import { attempt } from '../../core/attempt.ts';
import { addDays, type Day } from '../../core/calendar.ts';
import type { CatalogEntry } from '../../core/catalog-entry.ts';
import { replay, roundOf } from '../../core/play.ts';
import { isOver, type Round } from '../../core/round.ts';
import { catalog } from '../../features/circle/games.ts';
import { ownResults } from '../../features/circle/rules/own-rounds.ts';
import { rules as margin, type Range } from '../../games/margin/rules/margin.ts';
import type { Question } from '../../games/margin/rules/question.ts';
import type { Change } from '../../store/exchange.ts';
import type { Sql } from '../database/database.ts';

/** Time enough to come back online. After it, a clock set back cannot fill in a missed day. */
const DAYS_TO_ARRIVE = 7;
/** A round from a clock that runs ahead cannot be played again, so it waits unseen for its day. */
const DAYS_AHEAD = 30;
const MOST_SCORE = 9999;

interface Seat {
  circle: string;
  start: Day;
  joined: Date;
}

interface Entered {
  game: string;
  day: Day;
  value: number | null;
  out_of?: number;
  tags: readonly string[];
  is_final: boolean;
  low?: number;
  high?: number;
}

export const utcDay = (moment: number | Date): Day => new Date(moment).toISOString().slice(0, 10);

export const dailyKey = (game: string, day: string): string => `log/${game}/daily/${day}`;

const isWithin = (least: number, most: number, value: number): boolean =>
  Number.isInteger(value) && least <= value && value <= most;

/** What a round's moves come to, whatever result came with them. Moves after its day are left out. */
function replayed(entry: CatalogEntry, day: Day, sent: Round): Entered | undefined {
  const turns = sent.turns.filter(({ late }) => !late);
  const round = roundOf(entry.rules, { ...sent, mode: 'daily', key: day, turns });
  const [result] = ownResults(entry, [round]);
  const { score, outOf } = round;
  const isPossible =
    'tries' in entry
      ? round.status === 'lost' || isWithin(1, entry.tries, score)
      : isWithin(0, MOST_SCORE, score) && isWithin(1, MOST_SCORE, outOf);
  if (!result || !isPossible || turns.length === 0) return undefined;
  const range =
    entry.id === margin.id ? replay(margin, round as Round<Question, Range>).range : null;
  return {
    ...{ game: entry.id, day, value: result.value, out_of: result.outOf, tags: result.tags ?? [] },
    ...{ is_final: isOver(round) && !round.goesOn, low: range?.from, high: range?.to },
  };
}

const seatsOf = (sql: Sql, player: string): Promise<Seat[]> => sql`
  select circle, record #>> '{settings,start}' as start, joined_at as joined
  from circle_member join circle on id = circle where player = ${player} and is_in order by 1`;

/** A finished round is written once. One that scores as it goes is kept up to date. */
const write = (
  sql: Sql,
  circle: string,
  player: string,
  rounds: Entered[],
): Promise<unknown> => sql`
  with given as (
    select m.circle, m.player, r.* from circle_member m,
      jsonb_to_recordset(${JSON.stringify(rounds)}::text::jsonb) as r (game text, day date,
        value integer, out_of integer, tags jsonb, is_final boolean, low float8, high float8)
    where m.circle = ${circle} and m.player = ${player} and m.is_in),
  ranges as (
    insert into circle_range select circle, player, day, low, high from given
    where low is not null on conflict do nothing)
  insert into circle_round select circle, player, day, game, value, out_of, tags, is_final from given
  on conflict (circle, day, game, player) do update
  set value = excluded.value, out_of = excluded.out_of, tags = excluded.tags,
    is_final = excluded.is_final
  where not circle_round.is_final`;

/** Enters the daily rounds among `records` in each of a player's circles. */
export async function enterRounds(
  sql: Sql,
  player: string,
  records: Pick<Change, 'key' | 'data'>[],
  now: number,
): Promise<void> {
  const dailies = records.flatMap(({ key, data }) => {
    const [, game, day] = /^log\/([\w-]+)\/daily\/(\d{4}-\d\d-\d\d)$/.exec(key) ?? [];
    const entry = catalog.find(({ id }) => id === game);
    return entry && !entry.needsCompany && day && data ? { entry, day, round: data as Round } : [];
  });
  if (dailies.length === 0) return;
  const [oldest, newest] = [-DAYS_TO_ARRIVE, DAYS_AHEAD].map((n) => addDays(utcDay(now), n));
  for (const { circle, start, joined } of await seatsOf(sql, player)) {
    // A new member's past rounds may still be on their way.
    const first = utcDay(joined) >= oldest! || start > oldest! ? start : oldest!;
    const rounds = dailies
      .filter(({ day }) => first <= day && day <= newest!)
      .flatMap(({ entry, day, round }) => attempt(() => replayed(entry, day, round)) ?? []);
    if (rounds.length > 0) await write(sql, circle, player, rounds);
  }
}

/** Enters what an account has synced already, under its own membership or a guest's. */
export async function enterPlayed(
  sql: Sql,
  account: string,
  member: string,
  now: number,
): Promise<void> {
  const [start] = (await seatsOf(sql, member)).map((seat) => seat.start).sort();
  if (!start) return;
  for (const { id } of catalog) {
    const rows = await sql<{ change: string }>`
      select change from record
      where player = ${account} and key between ${dailyKey(id, start)} and ${dailyKey(id, '~')}`;
    const records = rows.map(({ change }) => JSON.parse(change));
    await enterRounds(sql, member, records, now);
  }
}

/** Waits for a sync that is under way, whose rounds would otherwise miss a circle being joined. */
export const holdSync = (sql: Sql, player: string): Promise<unknown> => sql`
  insert into record_total (player) values (${player})
  on conflict (player) do update set player = excluded.player`;
