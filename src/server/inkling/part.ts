import * as v from 'valibot';
import { games as brandGames } from 'virtual:brand';
import { daysBetween, type Day } from '../../core/calendar.ts';
import { daySchema } from '../../core/schema.ts';
import { dailyPuzzle, type Puzzle } from '../../games/inkling/rules/bank.ts';
import { lengthOf } from '../../games/inkling/rules/clue.ts';
import { FIRST_DAY, GUESSES, rules } from '../../games/inkling/rules/game.ts';
import type { Ranker } from '../../games/inkling/rules/guesser/guesser.ts';
import { digestOf } from '../codes.ts';
import { refuse, route } from '../http/route.ts';
import type { PartMaker } from '../part.ts';
import { chatGuesser, KEEP_MS, utcDay } from './guesser.ts';
import { readInklingSettings } from './settings.ts';

const HOUR_MS = 3_600_000;
/** A day begins in UTC+14, and its rounds end three hours after it does in UTC-12. */
const [AHEAD_MS, BEHIND_MS] = [14 * HOUR_MS, 15 * HOUR_MS];
/** Fewer solving clues than this make no par. */
const ENOUGH = 10;
/** New guests cost nothing, so an address has a limit too. A class of 35 stays within it. */
const BY_ADDRESS = { calls: 200, seconds: 86_400, byAddress: true };

const attempt = { day: daySchema, clue: v.pipe(v.string(), v.maxLength(500)) };

/** `giraffes` and `sand castle` are the word. */
const isTheWord = (guess: string, word: string): boolean =>
  [word, `${word}s`, `${word}es`, word.replace(/y$/, 'ies')].includes(guess.replace(/[ -]/, ''));

export const inklingPart: PartMaker = (services) => {
  if (!brandGames.includes(rules.id)) return {};
  const { db, now } = services;
  const settings = readInklingSettings(services.env);
  const model = settings.INKLING_MODEL;
  const guess = chatGuesser(services, settings);
  let ranker: Promise<Ranker> | undefined;

  function requireInPlay(day: Day): void {
    if (day < utcDay(now() - BEHIND_MS) || day > utcDay(now() + AHEAD_MS))
      refuse(404, 'notToday', 'That day is not being played anywhere.');
  }

  /** The day's puzzle, for a clue that passes the same check as in the page. */
  async function admit(day: Day, clue: string): Promise<Puzzle> {
    requireInPlay(day);
    const [{ bank }, { checkClue }] = await Promise.all([
      import('../../games/inkling/bank.ts'),
      import('../../games/inkling/check.ts'),
    ]);
    const puzzle = dailyPuzzle(bank, daysBetween(FIRST_DAY, day) + 1);
    const refusal = checkClue(clue, puzzle);
    if (refusal) refuse(422, 'badClue', 'The clue breaks a rule.', { kind: refusal.kind });
    return puzzle;
  }

  const countSolve = (day: Day, solver: string, clue: string): Promise<unknown> => db.sql`
    insert into inkling_solve values (${day}, ${digestOf(`${day} ${solver}`)}, ${lengthOf(clue)})
    on conflict do nothing`;

  return {
    health: () => ({ inklingGuesser: Boolean(model) }),
    routes: [
      route({
        method: 'GET',
        path: '/inkling/day',
        summary: 'The chat model that guesses, and the median length of the day’s solving clues',
        who: 'anyone',
        input: v.object({ day: daySchema }),
        async handle({ input: { day } }) {
          requireInPlay(day);
          const [solved] = await db.sql<{ solves: number; par: number }>`
            select count(*) as solves, percentile_disc(0.5) within group (order by length) as par
            from inkling_solve where day = ${day}`;
          return { model: model ?? null, par: solved!.solves >= ENOUGH ? solved!.par : null };
        },
      }),
      route({
        method: 'POST',
        path: '/inkling/guess',
        summary: 'Has the chat model guess the day’s word from a clue',
        who: 'player',
        input: v.object(attempt),
        rate: BY_ADDRESS,
        async handle({ caller, input: { day, clue } }) {
          if (!model) refuse(404, 'noGuesser', 'This server has no guesser of its own.');
          const { word } = await admit(day, clue);
          const replied = await guess(caller.id, clue);
          const ranking = [
            ...new Set(replied.map((each) => (isTheWord(each, word) ? word : each))),
          ];
          const [guesses, place] = [ranking.slice(0, GUESSES), ranking.indexOf(word) + 1];
          if (guesses.includes(word)) await countSolve(day, caller.id, clue);
          return { guesses, model, ...(place > 0 && { place }) };
        },
      }),
      route({
        method: 'POST',
        path: '/inkling/solve',
        summary: 'Counts a clue towards the day’s par, if the device’s guesser solves it here too',
        who: 'anyone',
        input: v.object({ ...attempt, device: v.pipe(v.string(), v.maxLength(64)) }),
        rate: BY_ADDRESS,
        async handle({ caller, input: { day, clue, device } }) {
          const { word } = await admit(day, clue);
          ranker ??= import('../../games/inkling/guesser/bundled.ts').then((it) => it.loadRanker());
          if (!(await ranker).rank(clue).slice(0, GUESSES).includes(word))
            refuse(422, 'unsolved', 'The device’s guesser does not solve that clue.');
          await countSolve(day, caller?.id ?? device, clue);
        },
      }),
    ],
    async tick() {
      const stale = now() - KEEP_MS;
      await db.sql`delete from inkling_reply where made_at <= ${new Date(stale)}`;
      for (const table of ['inkling_call', 'inkling_call_total', 'inkling_solve'])
        await db.sql.text(`delete from ${table} where day < $1`, [utcDay(stale)]);
    },
  };
};
