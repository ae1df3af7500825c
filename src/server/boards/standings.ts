import type { Day } from '../../core/calendar.ts';
import type { Standings } from '../../games/word/online/rules/answers.ts';
import type { Sql } from '../database/database.ts';

/** A score as it is stored, lowest first. */
interface Score {
  major: number;
  minor: number;
}

export async function readStandings<Figures>(
  sql: Sql,
  board: 'week' | 'ranked',
  day: Day,
  figuresOf: (score: Score) => Figures,
): Promise<Standings<Figures>> {
  const [found] = await sql<{ table: Standings<Score> }>`
    select standings_of(${board}, ${day}::text::date) as table`;
  const { players, rows } = found!.table;
  return {
    day,
    players,
    rows: rows.map(({ major, minor, ...row }) => ({ ...row, ...figuresOf({ major, minor }) })),
  };
}
