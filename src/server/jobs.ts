import type { Database } from './database/database.ts';
import type { Log } from './log.ts';
import type { Part, Services } from './part.ts';

const TICK_MS = 60_000;
/** An instance that dies at a job gives it up after this long. */
const HOLD_MS = 15 * 60_000;
const REMEMBER_MS = 60 * 86_400_000;

export const onceOn =
  ({ sql }: Database, now: () => number): Services['once'] =>
  async (name, work) => {
    const [won] = await sql`
      insert into job values (${name}, ${new Date(now() + HOLD_MS)}, false)
      on conflict (name) do update set held_until = excluded.held_until
      where not job.is_done and job.held_until < ${new Date(now())} returning 1`;
    if (!won) return;
    try {
      await work();
    } catch (error) {
      await sql`delete from job where name = ${name}`;
      throw error;
    }
    await sql`update job set is_done = true where name = ${name}`;
  };

export const oldJobsPart = ({ db, now }: Services): Part => ({
  tick: async () =>
    void (await db.sql`delete from job where held_until < ${new Date(now() - REMEMBER_MS)}`),
});

export interface Ticker {
  /** Runs every part's `tick`, after any run that is under way. */
  tick(): Promise<void>;
  stop(): Promise<void>;
}

export function startTicking(parts: Part[], log: Log): Ticker {
  let running = Promise.resolve();
  const tick = (): Promise<void> =>
    (running = running.then(async () => {
      for (const part of parts)
        await part.tick?.().catch((err) => log.error({ err }, 'job failed'));
    }));
  const timer = setInterval(tick, TICK_MS).unref();
  return {
    tick,
    stop() {
      clearInterval(timer);
      return running;
    },
  };
}
