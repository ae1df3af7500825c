import * as v from 'valibot';
import { brand, games } from 'virtual:brand';
import type { Day } from '../../core/calendar.ts';
import { offendingWord } from '../../core/offensive.ts';
import { oneLine } from '../../core/one-line.ts';
import { daySchema } from '../../core/schema.ts';
import { rules } from '../../games/one-word/rules/game.ts';
import { riddleFault, typedText, wordFault } from '../../games/one-word/rules/words.ts';
import { circlesOf, lockAsMember, lockCircle } from '../circles/access.ts';
import type { Sql } from '../database/database.ts';
import { notFound, refuse, route, type Caller } from '../http/route.ts';
import type { Part, Services } from '../part.ts';
import { openDay, readTurns, readySetter, score, type Turns } from './day.ts';
import { readView } from './view.ts';

const typed = v.pipe(
  typedText,
  v.transform((text) => oneLine(text, text.length)),
);
const isOffensive = (text: string): boolean => !!offendingWord(text, brand.language.code);

function refuseFault(kind?: string): void {
  if (kind) refuse(400, 'badWord', `That cannot be played: ${kind}.`, { kind });
}

export function oneWordPart({ db, now }: Services): Part {
  if (!brand.features.circle || !games.includes(rules.id)) return {};

  /** No job opens a day: whoever looks first does. */
  async function turnsOf(circle: string): Promise<Turns> {
    const turns = await readTurns(db.sql, circle, now());
    if (!readySetter(turns)) return turns;
    return db.transaction(
      async (sql) => (await lockCircle(sql, circle), openDay(sql, circle, now())),
    );
  }

  /** Changes today's entries, and scores the day again. */
  const onDay = (
    circle: string,
    caller: Caller,
    day: Day,
    change: (sql: Sql, setter: string) => Promise<void>,
  ): Promise<void> =>
    db.transaction(async (sql) => {
      await lockAsMember(sql, circle, caller);
      const { today, setter } = await openDay(sql, circle, now());
      if (day !== today || !setter) return refuse(409, 'dayOver', 'That day has no clue in play.');
      await change(sql, setter);
      await score(sql, circle, day, setter);
    });

  return {
    routes: [
      route({
        method: 'GET',
        path: '/one-word',
        summary: 'One Word in each of the caller’s circles, as they may see it now',
        who: 'player',
        async handle({ caller, asCaller }) {
          const circles = [];
          for (const id of await asCaller(circlesOf)) {
            const turns = await turnsOf(id);
            circles.push(await asCaller((sql) => readView(sql, id, caller.id, turns, now())));
          }
          return { circles: circles.filter(Boolean) };
        },
      }),
      route({
        method: 'PUT',
        path: '/circles/:id/one-word/clue',
        summary: 'Give an answer and its clue, which are played at once if it is the caller’s turn',
        who: 'player',
        input: v.object({ answer: typed, clue: typed }),
        handle: ({ caller, params: { id }, input }) =>
          db.transaction(async (sql) => {
            await lockAsMember(sql, id!, caller);
            refuseFault(riddleFault(input, isOffensive));
            // Someone earlier in the queue may have been ready all along.
            const { today } = await openDay(sql, id!, now());
            await sql`
              insert into one_word_prepared select ${id}, ${caller.id}, ${input.answer}, ${input.clue}
              where not exists (select from one_word_day
                where (circle, day, player, clue) = (${id}, ${today}, ${caller.id}, ${input.clue}))
              on conflict (circle, player) do update set answer = excluded.answer, clue = excluded.clue`;
            await openDay(sql, id!, now());
          }),
      }),
      route({
        method: 'PUT',
        path: '/circles/:id/one-word/guess',
        summary: 'Make the day’s one guess',
        who: 'player',
        input: v.object({ day: daySchema, word: typed }),
        handle: ({ caller, params: { id }, input: { day, word } }) =>
          onDay(id!, caller, day, async (sql, setter) => {
            refuseFault(wordFault(word, isOffensive));
            const [entry] = await sql<{ word: string }>`
              insert into one_word_entry values (${id}, ${day}, ${caller.id}, ${word})
              on conflict (circle, day, player) do update set word = one_word_entry.word returning word`;
            if (entry!.word !== word || setter === caller.id)
              refuse(409, 'guessed', 'The caller has had their guess, or set the clue.');
          }),
      }),
      route({
        method: 'PUT',
        path: '/circles/:id/one-word/accepted',
        summary: 'As the setter, let a near miss count, or take that back',
        who: 'player',
        input: v.object({ day: daySchema, player: typed, isAccepted: v.boolean() }),
        handle: ({ caller, params: { id }, input: { day, player, isAccepted } }) =>
          onDay(id!, caller, day, async (sql, setter) => {
            if (setter !== caller.id) refuse(403, 'setterOnly', 'Only the setter can do that.');
            const [entry] = await sql`
              update one_word_entry set is_accepted = ${isAccepted}
              where (circle, day, player) = (${id}, ${day}, ${player}) returning 1`;
            if (!entry) notFound('guess');
          }),
      }),
    ],
  };
}
