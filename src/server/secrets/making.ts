import * as v from 'valibot';
import { brand } from 'virtual:brand';
import { cleanName, cleanText, NAME_LIMIT } from '../../core/names.ts';
import { isOffensiveWord, offendingWord } from '../../core/offensive.ts';
import type { MadeSecret, SecretResults } from '../../games/word/online/rules/answers.ts';
import { withoutWord } from '../../games/word/packs/rules/word-list.ts';
import { fitsBoard, LONGEST, SHORTEST } from '../../games/word/rules/lengths.ts';
import { HINT_LIMIT } from '../../games/word/rules/puzzle-link.ts';
import { isWord, playedWord } from '../boards/judge.ts';
import { randomCode, tidyCode } from '../codes.ts';
import type { Sql } from '../database/database.ts';
import { notFound, refuse, route, type Route } from '../http/route.ts';
import type { Services } from '../part.ts';
import { LIMITS, takeTurn } from './limits.ts';

const CODE_LENGTH = 8;
const { language } = brand;

const input = v.object({
  word: v.pipe(
    playedWord,
    v.check(({ length }) => fitsBoard(length), `must have ${SHORTEST} to ${LONGEST} letters`),
    v.check((word) => !isOffensiveWord(word, language.code), 'could offend'),
  ),
  from: v.optional(v.pipe(v.string(), v.maxLength(NAME_LIMIT * 4)), ''),
  hint: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(HINT_LIMIT * 4),
      v.check((hint) => !offendingWord(hint, language.code), 'could offend'),
    ),
    '',
  ),
  /** The page has dictionaries at more lengths than the server, and may not find the word in them. */
  anyLetters: v.optional(v.boolean(), false),
});

/** The caller's puzzles, latest first, or the one with this code. */
const madeBy = (sql: Sql, code: string | null): Promise<MadeSecret[]> => sql`
  select code, word, any_letters as "anyLetters", played, solved
  from secret_puzzle, lateral (
    select count(*) as played, count(*) filter (where status = 'won') as solved
    from players_of_secret(code)) counts
  where maker = me() and code = coalesce(${code}, code) order by made_at desc`;

export const makerRoutes = ({ now }: Services): Route[] => [
  route({
    method: 'POST',
    path: '/secrets',
    summary: 'Make a friend puzzle whose word stays on the server',
    who: 'player',
    rate: { calls: 60, seconds: 600 },
    input,
    handle: ({ input: { word, ...given }, asCaller }) =>
      asCaller(async (sql) => {
        const from = withoutWord(cleanName(given.from, language.code), word, language);
        const hint = withoutWord(cleanText(given.hint, HINT_LIMIT, language.code), word, language);
        await takeTurn(sql);
        const [made] = await sql<{ count: number; same: string | null }>`
          select count(*), min(code) filter (where (word, sender, hint) = (${word}, ${from}, ${hint})) as same
          from secret_puzzle where maker = me()`;
        const code = made!.same ?? randomCode(CODE_LENGTH);
        if (!made!.same) {
          if (made!.count >= LIMITS.puzzles)
            refuse(409, 'full', `An account can keep ${LIMITS.puzzles} secret puzzles.`);
          // Were it the one unlisted word that is taken, it could be found without using a try.
          const anyLetters = given.anyLetters || !isWord(word);
          await sql`
            insert into secret_puzzle
            values (${code}, me(), ${word}, ${from}, ${hint}, ${anyLetters}, ${new Date(now())})`;
        }
        return (await madeBy(sql, code))[0];
      }),
  }),
  route({
    method: 'GET',
    path: '/secrets',
    summary: 'The secret puzzles that the caller has made',
    who: 'player',
    handle: async ({ asCaller }) => ({ puzzles: await asCaller((sql) => madeBy(sql, null)) }),
  }),
  route({
    method: 'GET',
    path: '/secrets/:code/results',
    summary: 'Who has played one of the caller’s secret puzzles',
    who: 'player',
    handle: ({ params, asCaller }) =>
      asCaller(async (sql): Promise<SecretResults> => {
        const [made = notFound('puzzle of yours')] = await madeBy(sql, tidyCode(params.code!));
        const players = await sql<SecretResults['players'][number]>`
          select name, status, guesses from players_of_secret(${made.code})
          order by status <> 'won', status = 'playing', guesses, started_at`;
        return { ...made, players };
      }),
  }),
  route({
    method: 'DELETE',
    path: '/secrets/:code',
    summary: 'Remove a secret puzzle and its results',
    who: 'player',
    async handle({ params, asCaller }) {
      const removed = await asCaller(
        (sql) => sql`delete from secret_puzzle where code = ${tidyCode(params.code!)} returning 1`,
      );
      if (removed.length === 0) notFound('puzzle of yours');
    },
  }),
];
