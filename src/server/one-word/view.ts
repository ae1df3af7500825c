import { addDays, type Day } from '../../core/calendar.ts';
import type { CircleDay, CircleView } from '../../games/one-word/rules/circle.ts';
import type { Riddle } from '../../games/one-word/rules/words.ts';
import { setMoment } from '../circles/access.ts';
import { readNames } from '../circles/members.ts';
import type { Sql } from '../database/database.ts';
import { pointsByPlayer, type Entry, type Turns } from './day.ts';

const DAYS_KEPT = 7;

/** Runs as the caller, so it is the policies that hold the answer and the guesses back. */
export async function readView(
  sql: Sql,
  id: string,
  me: string,
  turns: Turns,
  now: number,
): Promise<CircleView | undefined> {
  await setMoment(sql, now);
  const [head] = await sql<{ name: string; resultsFrom: number; phase: string }>`
    select record #>> '{settings,name}' as name, results_from as "resultsFrom", phase
    from circle join my_circles() mine on mine.circle = id where id = ${id}`;
  if (!head) return undefined;
  const { today, queue, awaited } = turns;
  const rows = await sql<{ day: Day; player: string; clue: string; entries: Entry[] | null }>`
    select day, player, clue, (
      select json_agg(json_build_object('player', e.player, 'word', word, 'isAccepted', is_accepted)
        order by word, e.player)
      from one_word_entry e where (e.circle, e.day) = (w.circle, w.day)) as entries
    from one_word_day w
    where circle = ${id} and day between ${addDays(today, -DAYS_KEPT)} and ${today} order by day desc`;
  const [prepared] =
    await sql<Riddle>`select answer, clue from one_word_prepared where circle = ${id}`;
  const nameOf = await readNames(sql, id);

  const days = rows.map(({ day, player: setter, clue, entries }): CircleDay => {
    const [answer] = (entries ?? []).filter(({ player }) => player === setter);
    const guesses = (entries ?? []).filter(({ player }) => player !== setter);
    const guess = guesses.find(({ player }) => player === me)?.word;
    const open = { day, clue, setter: nameOf(setter), isSetter: setter === me, guess };
    if (!answer) return open;
    const points = pointsByPlayer(setter, entries!);
    const shown = {
      answer: answer.word,
      setterPoints: points.get(setter)!,
      guesses: guesses.map((each) => ({
        ...each,
        name: nameOf(each.player),
        points: points.get(each.player)!,
      })),
    };
    return {
      ...open,
      shown,
      ...((day < today || head.phase === 'results') && { scored: points.get(me) }),
    };
  });
  return {
    ...{ id, name: head.name, resultsFrom: head.resultsFrom, today, awaited, prepared, days },
    members: queue.length,
    queue: queue.map(({ player, name, isDue }) => ({ name, isDue, isMe: player === me })),
  };
}
