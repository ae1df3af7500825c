import type { Sql } from '../database/database.ts';
import type { Result } from './rules/decide.ts';
import { isOpening, type Entry } from './rules/room.ts';

export const CHANNEL = 'rooms';

/** The entries that one commit added to one room. */
export interface Page {
  number: number;
  entries: Entry[];
}

export interface NewPage extends Page {
  code: string;
  results: Result[];
}

export interface RoomLog {
  /** Each room's pages after the one named, or from the latest opening among them. */
  read(rooms: readonly { code: string; page: number }[]): Promise<Map<string, Page[]>>;
  /** Stores the pages whose numbers are still free, and gives the rooms of those that were not. */
  append(pages: readonly NewPage[], notice: string): Promise<string[]>;
}

/** A row a line and a column a tab, which JSON never holds: no text is cheaper for both ends. */
const PAGES = `
  offered as (select string_to_array(line, E'\\t') as f from string_to_table($1, E'\\n') line),
  stored as (
    insert into room_page
    select f[1], f[2]::integer, f[3]::boolean, f[4]::bigint, f[5] from offered
    on conflict do nothing returning room)`;

const RESULTS = `
  kept as (
    insert into room_result
    select player, room, round, game, puzzle, at, keepsake
    from json_to_recordset($3::text::json)
      as r (room text, seat text, round integer, puzzle text, at bigint, keepsake text)
    join stored using (room) join room_seat using (room, seat) join room on code = room
    on conflict do nothing)`;

const CLASHES = `
  select pg_notify('${CHANNEL}', $2),
    array(select f[1] from offered except select room collate "default" from stored) as clashes`;

const lineOf = ({ code, number, entries }: NewPage): string =>
  `${code}\t${number}\t${entries.some(isOpening)}\t${entries.at(-1)!.at}\t${JSON.stringify(entries)}`;

const resultsOf = ({ code, entries, results }: NewPage): object[] =>
  results.map((result) => ({
    ...result,
    room: code,
    at: entries.at(-1)!.at,
    keepsake: JSON.stringify(result.keepsake),
  }));

/** Works as the tables' owner: one statement carries many players' moves. */
export const roomLog = (sql: Sql): RoomLog => ({
  async read(rooms) {
    const wanted = JSON.stringify(rooms.map(({ code, page }) => ({ code, page })));
    const rows = await sql<{ room: string; number: number; entries: string }>`
      select room, number, entries
      from json_to_recordset(${wanted}::text::json) as w (code text, page integer), lateral (
        select * from room_page where room = code and number >= coalesce(
          (select max(number) from room_page where room = code and number > page and opens), page + 1)
        offset 0) p
      order by number`;
    const pages = new Map(rooms.map(({ code }) => [code, [] as Page[]]));
    for (const { room, number, entries } of rows)
      pages.get(room)!.push({ number, entries: JSON.parse(entries) });
    return pages;
  },

  async append(pages, notice) {
    // In one order, so that two instances cannot each wait for the other.
    const lines = pages.map(lineOf).sort().join('\n');
    const results = pages.flatMap(resultsOf);
    const [row] = await (results.length > 0
      ? sql.text(`with ${PAGES}, ${RESULTS} ${CLASHES}`, [lines, notice, JSON.stringify(results)])
      : sql.text(`with ${PAGES} ${CLASHES}`, [lines, notice]));
    return row!.clashes as string[];
  },
});
