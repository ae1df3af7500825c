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

/** See `append_pages` in the migration. */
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
    const results = JSON.stringify(pages.flatMap(resultsOf));
    const [row] = await sql<{ clashes: string[] }>`
      select append_pages(${lines}, ${results}::text::json, ${CHANNEL}, ${notice}) as clashes`;
    return row!.clashes;
  },
});
