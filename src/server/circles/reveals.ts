import { addDays, type Day } from '../../core/calendar.ts';
import { groupBy } from '../../core/lists.ts';
import type { Reveal } from '../../features/circle/rules/live.ts';
import { figure, withUnit } from '../../games/margin/rules/figures.ts';
import { holds, rules, scoreOf, widthOf } from '../../games/margin/rules/margin.ts';
import type { Question } from '../../games/margin/rules/question.ts';
import { positionOf } from '../../games/margin/rules/scale.ts';
import type { Sql } from '../database/database.ts';
import { readNames } from './members.ts';
import { dailyKey } from './rounds.ts';

const DAYS_KEPT = 7;

interface Row {
  day: Day;
  player: string;
  from: number;
  to: number;
}

function revealOf(day: Day, question: Question, rows: Row[]): Reveal {
  const { text, answer, unit, low, high } = question;
  const onScale = (value: number): number => Math.min(high, Math.max(low, value));
  const place = (value: number): number => positionOf(question, onScale(value)) || 0;
  // Every miss scores nothing, so the further one is the worse.
  const missedBy = (range: Row): number => {
    const nearest = onScale(range.to < answer ? range.to : range.from);
    return holds(range, answer) ? 0 : Math.abs(widthOf(question, { from: nearest, to: answer }));
  };
  const worstFirst = rows
    .map((row) => ({ ...row, score: scoreOf(question, row) || 0 }))
    .sort((a, b) => a.score - b.score || missedBy(b) - missedBy(a));
  return {
    ...{ day, question: text, answer: withUnit(answer, unit), answerAt: place(answer) },
    ranges: worstFirst.map(({ player, from, to, score }) => {
      const ends = [figure(from, unit), withUnit(to, unit)];
      return { player, ends, from: place(from), to: place(to), score };
    }),
  };
}

/** The last week's Margin ranges that the caller may see, each day's against their own question. */
export async function readReveals(sql: Sql, id: string, until: Day): Promise<Reveal[]> {
  const rows = await sql<Row>`
    select day, player, low as "from", high as "to" from circle_range
    where circle = ${id} and day between ${addDays(until, -DAYS_KEPT)} and ${until}
    order by day, player`;
  const nameOf = await readNames(sql, id);
  const named = rows.map((row) => ({ ...row, player: nameOf(row.player) }));
  const byKey = groupBy(named, ({ day }) => dailyKey(rules.id, day));
  const own = await sql<{ key: string; change: string }>`
    select key, change from record
    where player = me() and key = any (${[...byKey.keys()]}::text[]) order by key`;
  return own.flatMap(({ key, change }) => {
    const [ranges, question] = [byKey.get(key)!, JSON.parse(change).data?.puzzle];
    return question ? revealOf(ranges[0]!.day, question, ranges) : [];
  });
}
