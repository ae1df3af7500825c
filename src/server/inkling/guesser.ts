import type { Day } from '../../core/calendar.ts';
import { normalised } from '../../games/inkling/rules/clue.ts';
import { digestOf } from '../codes.ts';
import { refuse } from '../http/route.ts';
import type { Services } from '../part.ts';
import { askChat } from './chat.ts';
import type { InklingSettings } from './settings.ts';

export const KEEP_MS = 14 * 86_400_000;

export const utcDay = (moment: number): Day => new Date(moment).toISOString().slice(0, 10);

/** The chat model behind its cache and its limits. Gives its guesses, the likeliest first. */
export function chatGuesser(
  { db, log, now }: Services,
  settings: InklingSettings,
): (player: string, clue: string) => Promise<string[]> {
  const model = settings.INKLING_MODEL;

  /** Counted before the call and in the database, so that no race or second instance adds to it. */
  const spendCall = (player: string): Promise<void> =>
    db.transaction(async (sql) => {
      const day = utcDay(now());
      const [own] = await sql<{ calls: number }>`
        insert into inkling_call values (${player}, ${day}, 1) on conflict (player, day)
        do update set calls = inkling_call.calls + 1 returning calls`;
      if (own!.calls > settings.INKLING_PLAYER_CALLS)
        refuse(429, 'playerLimit', 'You have used today’s calls to the guesser.');
      const [all] = await sql<{ calls: number }>`
        insert into inkling_call_total values (${day}, 1) on conflict (day)
        do update set calls = inkling_call_total.calls + 1 returning calls`;
      if (all!.calls > settings.INKLING_DAILY_CALLS)
        refuse(429, 'dailyLimit', 'The guesser has had all of today’s calls.');
    });

  return async (player, clue) => {
    const text = normalised(clue);
    const digest = digestOf(text);
    const stale = new Date(now() - KEEP_MS);
    const cached = async (): Promise<string[] | undefined> => {
      const [row] = await db.sql<{ guesses: string }>`
        select guesses from inkling_reply
        where digest = ${digest} and model = ${model} and made_at > ${stale}`;
      return row?.guesses.split(',');
    };
    const known = await cached();
    if (known) return known;

    await spendCall(player);
    const guesses = await askChat(settings, text);
    if (typeof guesses === 'string') {
      log.error({ reason: guesses }, 'the guesser gave no answer');
      refuse(424, 'noGuess', 'The guesser gave no answer. No try was spent.');
    }
    // Of two replies to one clue the first stands, so that everyone gets the same guesses.
    await db.sql`
      insert into inkling_reply values (${digest}, ${model}, ${guesses.join()}, ${new Date(now())})
      on conflict (digest, model) do update set guesses = excluded.guesses, made_at = excluded.made_at
      where inkling_reply.made_at <= ${stale}`;
    return (await cached())!;
  };
}
