import * as v from 'valibot';
import { attempt } from '../../core/attempt.ts';
import type { Day } from '../../core/calendar.ts';
import {
  MOST_RANKED_SECONDS,
  type RankedFigures,
  type RankedGame,
  type RankedPage,
} from '../../games/word/online/rules/answers.ts';
import { batched } from '../database/batched.ts';
import { refuse, route, type Route } from '../http/route.ts';
import type { Services } from '../part.ts';
import { readEnv } from '../settings.ts';
import { zoneClock } from './days.ts';
import { guessFields, judge, markedGame, wordData } from './judge.ts';
import { rankedWords } from './ranked-word.ts';
import { readStandings } from './standings.ts';

/** A miss's count of guesses in the standings, which is behind any win. */
const MISS = 1000;

const settings = v.object({
  RANKED_TIME_ZONE: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (zone) => !!attempt(() => zoneClock(zone)),
        'must be a time zone, such as Europe/London',
      ),
    ),
    'UTC',
  ),
});

interface Stored {
  played: string[] | null;
  took: number | null;
}

const gameOf = (day: Day, word: string, stored?: Stored): RankedGame => ({
  ...markedGame({ word }, stored?.played ?? []),
  day,
  seconds: stored?.took ?? undefined,
});

/** A second word each day, which only the server knows. */
export function rankedRoutes({ db, env, now }: Services): Route[] {
  const dayAt = zoneClock(readEnv(settings, env).RANKED_TIME_ZONE);
  const wordOn = rankedWords(db.sql, wordData.schedule);
  const addGuess = batched((guesses: object[]) => {
    const asked = JSON.stringify(guesses.map((guess, n) => ({ ...guess, n })));
    return db.sql<Stored>`
      select played, took from add_ranked_guesses(${asked}::text::json, ${MOST_RANKED_SECONDS}) order by n`;
  });

  return [
    route({
      method: 'GET',
      path: '/ranked',
      summary: 'The caller’s ranked game of today',
      who: 'recoverable',
      async handle({ asCaller }): Promise<RankedPage> {
        const { day, endsAt } = dayAt(now());
        const [stored] = await asCaller(
          (sql) => sql<Stored>`
            select guesses as played, seconds as took from ranked_game
            where player = me() and day = ${day}::text::date`,
        );
        return { game: gameOf(day, await wordOn(day), stored), endsIn: endsAt - now() };
      },
    }),
    route({
      method: 'POST',
      path: '/ranked/guess',
      summary: 'Have a guess at today’s ranked word marked',
      who: 'recoverable',
      rate: { calls: 60, seconds: 60 },
      input: v.object({
        ...guessFields,
        /** The day of the board that the player sees. It can only get a guess refused. */
        day: v.optional(v.pipe(v.string(), v.isoDate())),
      }),
      async handle({ caller, input }) {
        const moment = now();
        const { day } = dayAt(moment);
        if ((input.day ?? day) !== day) refuse(409, 'otherDay', `day: today is ${day}.`);
        const word = await wordOn(day);
        return judge({ word }, input, async (step) => {
          const places = { playing: null, won: input.earlier.length + 1, lost: MISS };
          const stored = await addGuess({
            ...{ who: caller.id, day, earlier: input.earlier, guess: step?.guess },
            ...{ place: places[step?.status ?? 'playing'], moment: new Date(moment) },
          });
          return gameOf(day, word, stored);
        });
      },
    }),
    route({
      method: 'GET',
      path: '/ranked/standings',
      summary: 'The top of today’s ranked game, and the caller’s own place',
      who: 'anyone',
      handle: ({ asCaller }) =>
        asCaller((sql) =>
          readStandings<RankedFigures>(sql, 'ranked', dayAt(now()).day, ({ major, minor }) => ({
            guesses: major === MISS ? null : major,
            seconds: minor,
          })),
        ),
    }),
  ];
}
