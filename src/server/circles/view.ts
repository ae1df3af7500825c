import { addDays, type Day } from '../../core/calendar.ts';
import type { LiveCircle, LiveRound } from '../../features/circle/rules/live.ts';
import { digestOf } from '../codes.ts';
import type { Sql } from '../database/database.ts';
import { notFound, type Caller } from '../http/route.ts';
import { setMoment } from './access.ts';
import { readHistory } from './history.ts';
import { readNames } from './members.ts';
import { readReveals } from './reveals.ts';

// All of this runs as the caller, so it is the policies that hold results back.

type Head = Omit<LiveCircle, 'stamp' | 'circle' | 'rounds' | 'reveals' | 'pushKey'>;

/** Everything but the results, and enough of those to tell when they have changed. */
async function readHead(sql: Sql, id: string, caller: Caller): Promise<[Head, marks: unknown]> {
  const [row] = await sql<Head & { marks: unknown }>`
    select me() as viewer, owner, source, today, phase,
      json_build_object('zone', zone, 'playFrom', play_from, 'resultsFrom', results_from) as hours,
      (select json_agg(json_build_object('id', player, 'name', name, 'played', games,
            'title', flair_of(id, player, 'title'), 'stars', flair_of(id, player, 'stars'))
          order by joined_at, player)
        from circle_member m join circle_turnout(id, today) using (player)
        where m.circle = id) as members,
      (select json_build_object('invite', invite, 'hasPassword', has_password)
        from circle_door o where o.circle = id) as door,
      exists (select from circle_bulletin b where b.circle = id) as "wantsBulletin",
      exists (select from circle_reminder r where r.circle = id and session = ${caller.session})
        as "wantsReminder",
      (select json_build_array(version, count(*), sum(value))
        from circle_round r where r.circle = id) as marks
    from circle join my_circles() mine on mine.circle = id where id = ${id}`;
  const { marks, ...head } = row ?? notFound('circle');
  return [head, marks];
}

export async function readRounds(sql: Sql, id: string, until: Day): Promise<LiveRound[]> {
  const [row] = await sql<{ rounds: LiveRound[] | null }>`
    select json_agg(json_build_array(player, game, day, value, out_of, tags)
      order by day, game, player) as rounds
    from circle_round where circle = ${id} and day <= ${until}`;
  const nameOf = await readNames(sql, id);
  return (row!.rounds ?? []).map(([player, ...rest]) => [nameOf(player), ...rest]);
}

export interface Asking {
  id: string;
  caller: Caller;
  now: number;
  pushKey: string;
  /** The stamp of the copy that they have. */
  known?: string;
}

/** The circle as the caller may see it now, or only its stamp if their copy is still good. */
export async function readView(
  sql: Sql,
  { id, caller, now, pushKey, known }: Asking,
): Promise<LiveCircle | Pick<LiveCircle, 'stamp'>> {
  await setMoment(sql, now);
  const [head, marks] = await readHead(sql, id, caller);
  const stamp = digestOf(JSON.stringify([head, marks, pushKey])).slice(0, 24);
  if (stamp === known) return { stamp };
  // The caller's own rounds wait for the results too, so that everyone has the same table.
  const until = head.phase === 'results' ? head.today : addDays(head.today, -1);
  const me = head.members.find((member) => member.id === caller.id)!.name;
  return {
    ...{ stamp, ...head, pushKey },
    circle: { ...(await readHistory(sql, id)), me },
    rounds: await readRounds(sql, id, until),
    reveals: await readReveals(sql, id, until),
  };
}
