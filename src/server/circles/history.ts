import { groupBy } from '../../core/lists.ts';
import { catalog } from '../../features/circle/games.ts';
import type { Circle, Edit, Entry, Slot } from '../../features/circle/rules/circle.ts';
import { mergeCircles } from '../../features/circle/rules/merge.ts';
import type { Sql } from '../database/database.ts';
import { notFound, refuse } from '../http/route.ts';
import { LIMITS } from './limits.ts';

// A circle's record is kept in pieces: its rules and names, and a row for each puzzle's results.

type Piece = [entries: Entry[], edits: Edit[]];

const puzzleOf = ({ day, game }: Slot): string => `${day}${game}`;

function piecesOf({ entries, edits }: Pick<Circle, 'entries' | 'edits'>): Map<string, string> {
  const [pasted, typed] = [groupBy(entries, puzzleOf), groupBy(edits, puzzleOf)];
  return new Map(
    [...pasted.keys(), ...typed.keys()].map((key) => [
      key,
      JSON.stringify([pasted.get(key) ?? [], typed.get(key) ?? []]),
    ]),
  );
}

/** The record, with as many of its results as `sql` may see. */
export async function readHistory(sql: Sql, id: string): Promise<Circle> {
  const [row] = await sql<{ record: Circle }>`select record from circle where id = ${id}`;
  const record = row?.record ?? notFound('circle');
  const rows = await sql<{ results: string }>`
    select results from circle_pasted where circle = ${id}`;
  const pieces = rows.map(({ results }): Piece => JSON.parse(results));
  return mergeCircles(record, {
    ...record,
    entries: pieces.flatMap(([entries]) => entries),
    edits: pieces.flatMap(([, edits]) => edits),
  });
}

/** Writes the pieces in which `circle` differs from `before`. */
export async function writeHistory(sql: Sql, before: Circle, circle: Circle): Promise<void> {
  const { id, entries, edits } = circle;
  if (
    entries.length + edits.length > LIMITS.results ||
    Buffer.byteLength(JSON.stringify(circle)) > LIMITS.bytes
  ) {
    const message = `A circle holds up to ${LIMITS.results} pasted results, in ${LIMITS.bytes} bytes.`;
    refuse(413, 'historyFull', message, { most: LIMITS.results });
  }
  const [old, pieces] = [piecesOf(before), piecesOf(circle)];
  const stale = [...old.keys()].filter((key) => pieces.get(key) !== old.get(key));
  const fresh = [...pieces].filter(([key, results]) => old.get(key) !== results);
  await sql`
    delete from circle_pasted p using unnest(${stale}::text[]) puzzle
    where circle = ${id} and p.day = left(puzzle, 10)::date and p.game = substr(puzzle, 11)`;
  await sql`
    insert into circle_pasted
    select ${id}, left(puzzle, 10)::date, substr(puzzle, 11),
      substr(puzzle, 11) = any (${catalog.map((entry) => entry.id)}::text[]), results
    from unnest(${fresh.map(([key]) => key)}::text[], ${fresh.map(([, results]) => results)}::text[])
      as given (puzzle, results)`;
  await sql`
    update circle set version = version + 1,
      record = ${JSON.stringify({ ...circle, entries: [], edits: [] })}::text::jsonb
    where id = ${id}`;
}
