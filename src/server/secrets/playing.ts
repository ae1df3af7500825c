import * as v from 'valibot';
import type { SecretPage } from '../../games/word/online/rules/answers.ts';
import { guessFields, judge, markedGame, type Hidden } from '../boards/judge.ts';
import { tidyCode } from '../codes.ts';
import type { Sql } from '../database/database.ts';
import { notFound, refuse, route, type Route } from '../http/route.ts';
import type { Services } from '../part.ts';
import { LIMITS } from './limits.ts';

interface Opened extends Required<Hidden>, Pick<SecretPage, 'from' | 'hint' | 'isMine'> {
  played: string[];
}

/** As the tables' owner, since no player but the maker may read the word. */
async function open(sql: Sql, code: string, player = ''): Promise<Opened> {
  const [opened = notFound('puzzle')] = await sql<Opened>`
    select word, any_letters as "anyLetters", sender as from, hint, maker = ${player} as "isMine",
      coalesce(guesses, '{}') as played
    from secret_puzzle s left join secret_game g on g.code = s.code and g.player = ${player}
    where s.code = ${code}`;
  return opened;
}

async function refuseIfFull(sql: Sql, code: string): Promise<void> {
  const [full] =
    await sql`select from secret_game where code = ${code} offset ${LIMITS.players - 1}`;
  if (full) refuse(409, 'full', `A puzzle can have ${LIMITS.players} players.`);
}

export const playerRoutes = ({ db, now }: Services): Route[] => [
  route({
    method: 'GET',
    path: '/secrets/:code',
    summary: 'A secret puzzle’s sender and hint, and the caller’s game of it',
    who: 'anyone',
    rate: { calls: 600, seconds: 60, byAddress: true },
    async handle({ caller, params }): Promise<SecretPage> {
      const { word, played, ...shown } = await open(db.sql, tidyCode(params.code!), caller?.id);
      return { ...shown, game: markedGame({ word }, played) };
    },
  }),
  route({
    method: 'POST',
    path: '/secrets/:code/guess',
    summary: 'Have a guess at a secret puzzle marked',
    who: 'player',
    rate: { calls: 120, seconds: 60 },
    input: v.object(guessFields),
    handle: ({ caller, params, input }) =>
      db.transaction(async (sql) => {
        const code = tidyCode(params.code!);
        // One guess at a time, and no removal in the middle of one.
        await sql`select from secret_puzzle where code = ${code} for no key update`;
        const { played, isMine, ...hidden } = await open(sql, code, caller.id);
        if (isMine) refuse(403, 'ownPuzzle', 'A maker cannot play their own puzzle.');
        if (!caller.name) refuse(409, 'noName', 'Give the account a name first.');
        return judge(hidden, input, async (step) => {
          if (!step || played.join() !== input.earlier.join()) return markedGame(hidden, played);
          if (played.length === 0) await refuseIfFull(sql, code);
          const guesses = [...played, step.guess];
          await sql`
            insert into secret_game
            values (${code}, ${caller.id}, ${guesses}::text[], ${step.status}, ${new Date(now())})
            on conflict (code, player)
            do update set guesses = excluded.guesses, status = excluded.status`;
          return markedGame(hidden, guesses);
        });
      }),
  }),
];
