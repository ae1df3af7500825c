import * as v from 'valibot';
import { attempt } from '../../core/attempt.ts';
import type { Day } from '../../core/calendar.ts';
import { hoursSchema, type Hours } from '../../features/circle/rules/live.ts';
import type { Sql } from '../database/database.ts';
import { refuse } from '../http/route.ts';

export const hoursInput: v.GenericSchema<Hours> = v.pipe(
  hoursSchema,
  v.forward(
    v.check(({ playFrom, resultsFrom }) => playFrom <= resultsFrom, 'is before playFrom'),
    ['resultsFrom'],
  ),
);

const badZone = (): never => refuse(400, 'badZone', 'zone: is not a time zone’s name.');

/** The database keeps a circle's clock. It would also take an offset, and read its sign backwards. */
export async function dayIn(sql: Sql, timeZone: string, now: number): Promise<Day> {
  if (!/^[A-Z]/i.test(timeZone) || !attempt(() => new Intl.DateTimeFormat('en', { timeZone })))
    badZone();
  const [row] = await sql<{ day: Day }>`
    select timezone(${timeZone}::text, ${new Date(now)}::timestamptz)::date as day`.catch(
    (error) => (error.code === '22023' ? badZone() : Promise.reject(error)),
  );
  return row!.day;
}

export async function todayOf(sql: Sql, id: string, now: number): Promise<Day> {
  const [row] = await sql<{ day: Day }>`
    select timezone(zone, ${new Date(now)}::timestamptz)::date as day from circle where id = ${id}`;
  return row!.day;
}

export async function setHours(sql: Sql, id: string, hours: Hours, now: number): Promise<void> {
  const [today, there] = [await todayOf(sql, id, now), await dayIn(sql, hours.zone, now)];
  const [held] = await sql`
    select from circle_round where circle = ${id} and day >= ${today} and day < ${there} union all
    select from circle_pasted where circle = ${id} and day >= ${today} and day < ${there} limit 1`;
  if (held)
    refuse(409, 'zoneAhead', 'zone: it is tomorrow there, which would show today’s results early.');
  await sql`
    update circle
    set zone = ${hours.zone}, play_from = ${hours.playFrom}, results_from = ${hours.resultsFrom}
    where id = ${id}`;
}
