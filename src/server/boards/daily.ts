import * as v from 'valibot';
import { isDay, type Day } from '../../core/calendar.ts';
import { puzzleNumber } from '../../core/schedule.ts';
import { roundOf } from '../../core/play.ts';
import type { DailyBoard } from '../../games/word/online/rules/answers.ts';
import { rules, type WordRound } from '../../games/word/rules/game.ts';
import type { Sql } from '../database/database.ts';
import { refuse, route } from '../http/route.ts';
import type { Part, Services } from '../part.ts';
import { daysOnEarth, HOUR, oldestCounted, utcDay } from './days.ts';
import { wordData } from './judge.ts';
import { readStandings } from './standings.ts';

const DAILY_KEY = `log/${rules.id}/daily/`;

/** A clock that is set to the wrong time zone is out by less. */
const MOST_AHEAD = 13 * HOUR;
/** After a day's start in UTC, its last move anywhere: 12 hours behind, with the hours of grace. */
const LAST_MOVE = (24 + 12 + 3) * HOUR;

/** The guesses of a win, 0 for a miss, null if the day can never count, and nothing if not yet. */
function outcomeOf(day: Day, stored: WordRound, now: number): number | null | undefined {
  const puzzle = rules.daily(wordData, { day, number: puzzleNumber(day, wordData.schedule) });
  const { status, score, tags, turns, finishedAt } = roundOf(rules, { ...stored, puzzle });
  if (turns.length === 0) return undefined;
  // Noted for good, or the same round would count once its day had come.
  if (day > daysOnEarth(now)[1] || turns[0]!.at > now + MOST_AHEAD) return null;
  if (finishedAt === null || tags.includes('late') || finishedAt > Date.parse(day) + LAST_MOVE)
    return undefined;
  return status === 'won' ? score : 0;
}

/** The last seven days of the daily word, for those who opt in. */
export function dailyBoard({ now }: Services): Required<Pick<Part, 'routes' | 'onSynced'>> {
  const setWeeks = (sql: Sql): Promise<unknown> =>
    sql`select set_my_weeks(${daysOnEarth(now())[0]}::text::date)`;

  /** The week ends on the player's own day, if that is a day anywhere. */
  async function read(sql: Sql, asked = utcDay(now())): Promise<DailyBoard> {
    const [first, last] = daysOnEarth(now());
    const day = first <= asked && asked <= last ? asked : utcDay(now());
    const standings = await readStandings(sql, 'week', day, ({ major, minor }) => ({
      wins: 7 - major,
      guesses: minor,
    }));
    return { ...standings, hasJoined: (await sql`select from board_member`).length > 0 };
  }

  return {
    routes: [
      route({
        method: 'GET',
        path: '/board',
        summary: 'The top of the last seven days, and the caller’s own place',
        who: 'anyone',
        input: v.object({
          day: v.optional(
            v.pipe(
              v.string(),
              v.isoDate(),
              v.check((day) => isDay(day)),
            ),
          ),
        }),
        handle: ({ input, asCaller }) => asCaller((sql) => read(sql, input.day)),
      }),
      route({
        method: 'PUT',
        path: '/board/me',
        summary: 'Join the daily board, with the rounds that have been synced',
        who: 'player',
        rate: { calls: 30, seconds: 600 },
        async handle({ caller, asCaller }) {
          if (!caller.name) refuse(409, 'noName', 'Give the account a name first.');
          await asCaller(async (sql) => {
            await sql`insert into board_member values (me()) on conflict do nothing`;
            await setWeeks(sql);
          });
        },
      }),
      route({
        method: 'DELETE',
        path: '/board/me',
        summary: 'Leave the daily board',
        who: 'player',
        rate: { calls: 30, seconds: 600 },
        async handle({ asCaller }) {
          await asCaller(async (sql) => {
            await sql`delete from board_member`;
            await setWeeks(sql);
          });
        },
      }),
    ],

    // For those who have not joined too, so that joining later cannot bring in a better result.
    async onSynced(sql, _caller, changes) {
      const moment = now();
      const oldest = DAILY_KEY + oldestCounted(moment);
      const rounds = changes.flatMap(({ key, data }) => {
        if (!key.startsWith(DAILY_KEY) || key < oldest || !data) return [];
        const day = key.slice(DAILY_KEY.length);
        const guesses = isDay(day) ? outcomeOf(day, data as WordRound, moment) : undefined;
        return guesses === undefined ? [] : { day, guesses };
      });
      if (rounds.length === 0) return;
      const written = await sql`
        insert into board_round
        select me(), day, guesses
        from jsonb_to_recordset(${JSON.stringify(rounds)}::text::jsonb) as (day date, guesses integer)
        on conflict do nothing returning 1`;
      if (written.length > 0) await setWeeks(sql);
    },
  };
}
