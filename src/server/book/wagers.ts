import { randomBytes } from 'node:crypto';
import { addDays, type Day } from '../../core/calendar.ts';
import { groupBy } from '../../core/lists.ts';
import type { Round } from '../../core/round.ts';
import { catalog, games } from '../../features/circle/games.ts';
import { nameResolver } from '../../features/circle/rules/keys.ts';
import { liveLedger } from '../../features/circle/rules/live.ts';
import {
  FORM_DAYS,
  oddsOf,
  payoutOf,
  type Board,
  type Book,
  type Wager,
} from '../../features/shop/rules/book.ts';
import {
  purseOf,
  stampAfter,
  type Earning,
  type Line,
  type Purse,
} from '../../features/shop/rules/ledger.ts';
import { todayOf } from '../circles/hours.ts';
import { readRoll } from '../circles/members.ts';
import { dailyKey } from '../circles/rounds.ts';
import { readRounds } from '../circles/view.ts';
import type { Sql } from '../database/database.ts';
import { notFound, refuse } from '../http/route.ts';

interface Form {
  name: string;
  today: Day;
  /** Those who are in the circle, by their ids, as the table names them. */
  names: Map<string, string>;
  /** Up to yesterday: today's results may still be held back. */
  boardOn(day: Day): Board;
}

async function readForm(sql: Sql, id: string, now: number): Promise<Form> {
  const [today, { circle, members }] = [await todayOf(sql, id, now), await readRoll(sql, id)];
  const rounds = await readRounds(sql, id, addDays(today, -1));
  const { days } = liveLedger({ circle, rounds, today }, games);
  const shownAs = nameResolver(circle);
  const present = members.filter(({ is_in }) => is_in);
  const names = new Map(present.map(({ player, name }) => [player, shownAs(name) ?? name]));
  return { name: circle.settings.name, today, names, boardOn: (day) => days.get(day) ?? [] };
}

/** Tomorrow's odds. A clock that runs ahead can bring in a result early, and that closes the Book. */
export async function readOffer(
  sql: Sql,
  id: string,
  now: number,
): Promise<Book['circles'][number]> {
  const { name, today, names, boardOn } = await readForm(sql, id, now);
  const on = addDays(today, 1);
  const boards = Array.from({ length: FORM_DAYS }, (_, back) => boardOn(addDays(today, -1 - back)));
  const [known] = await sql`
    select from circle_round where circle = ${id} and day = ${on} union all
    select from circle_pasted where circle = ${id} and day = ${on} limit 1`;
  const runners = [...names]
    .map(([player, name]) => ({ player, name, tenths: oddsOf(boards, names.size, name) }))
    .sort((a, b) => a.tenths - b.tenths || a.name.localeCompare(b.name));
  return { id, name, on, runners, isClosed: !!known || runners.length < 2 };
}

export async function readWagers(sql: Sql, player: string): Promise<Wager[]> {
  const rows = await sql<
    Omit<Wager, 'line'> & Line & { payout: number | null; settled_at: number }
  >`
    select id, circle, day as "on", stake as cost, tenths, at, payout, settled_at,
      (select name from circle_member m where m.circle = w.circle and m.player = w.pick) as pick
    from wager w where player = ${player} order by at desc`;
  return rows.map(({ id, circle, on, pick, cost, tenths, at, payout, settled_at }) => ({
    ...{ circle, on, pick, tenths },
    line: {
      id,
      at,
      day: on,
      cost,
      ...(payout !== null && { settled: { at: settled_at, payout } }),
    },
  }));
}

/** From what the account has synced. Of wagers, only the server's own are believed. */
async function readPurse(sql: Sql, player: string): Promise<Purse> {
  async function recordsUnder<T>(prefix: string): Promise<T[]> {
    const rows = await sql<{ change: string }>`
      select change from record where player = ${player} and key between ${prefix} and ${`${prefix}~`}`;
    return rows.flatMap(({ change }) => JSON.parse(change).data ?? []);
  }
  const daily: Earning[] = [];
  for (const { id } of catalog)
    for (const { key, status, score, tags } of await recordsUnder<Round>(dailyKey(id, '')))
      daily.push({ key, status, score, tags });
  const purchases = (await recordsUnder<Line>('ledger/')).filter(
    ({ item, settled }) => item && !settled,
  );
  return purseOf(daily, [...purchases, ...(await readWagers(sql, player)).map(({ line }) => line)]);
}

export interface Bet {
  on: Day;
  pick: string;
  stake: number;
}

/** The circle and the player's records must be locked. The same wager sent again is taken once. */
export async function place(
  sql: Sql,
  circle: string,
  player: string,
  { on, pick, stake }: Bet,
  now: number,
): Promise<void> {
  const [made] = await sql<Omit<Bet, 'on'>>`
    select pick, stake from wager where player = ${player} and circle = ${circle} and day = ${on}`;
  if (made?.pick === pick && made.stake === stake) return;
  if (made) refuse(409, 'wagered', 'The caller has a wager on that day.');
  const offer = await readOffer(sql, circle, now);
  if (offer.isClosed || offer.on !== on)
    refuse(409, 'bookClosed', 'The Book is closed for that day.');
  const { tenths } = offer.runners.find((runner) => runner.player === pick) ?? notFound('member');
  const purse = await readPurse(sql, player);
  const { balance } = purse;
  if (stake > balance) refuse(409, 'cannotCover', 'The balance does not cover that.', { balance });
  await sql`
    insert into wager values (${randomBytes(12).toString('hex')}, ${player}, ${circle}, ${on},
      ${pick}, ${stake}, ${tenths}, ${stampAfter(purse, on, now).at})`;
}

/** Pays out on every day that is over, for one player or for all. A payout is never changed. */
export async function settle(sql: Sql, now: number, player: string | null = null): Promise<void> {
  const due = await sql<{
    id: string;
    circle: string | null;
    day: Day;
    pick: string | null;
    stake: number;
    tenths: number;
  }>`
    select w.id, circle, day, pick, stake, tenths from wager w left join circle c on c.id = circle
    where payout is null and player = coalesce(${player}, player)
      and (circle is null or day < timezone(zone, ${new Date(now)}::timestamptz)::date)`;
  for (const [circle, wagers] of groupBy(due, (wager) => wager.circle)) {
    const form = circle === null ? undefined : await readForm(sql, circle, now);
    for (const { id, day, pick, stake, tenths } of wagers) {
      const payout = payoutOf(
        form?.boardOn(day) ?? [],
        form?.names.get(pick ?? '') ?? null,
        stake,
        tenths,
      );
      await sql`
        update wager set payout = ${payout}, settled_at = greatest(at, ${now})
        where id = ${id} and payout is null`;
    }
  }
}
