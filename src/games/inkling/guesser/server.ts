import type { Day } from '../../../core/calendar.ts';
import { ensureAccount } from '../../../online/account.ts';
import { api, type ApiError } from '../../../online/api.ts';
import { player } from '../../../store/player.ts';
import { pause } from '../../../ui/motion.ts';
import type { Guesser, Hosted, Reply } from './guesser.ts';

/** A server that is slower than this to say what it offers is played without. */
const PATIENCE_MS = 2000;

const failure = ({ code }: ApiError): Reply => ({
  kind: /Limit$|^tooMany$/.test(code) ? 'limit' : 'server',
});

export async function hostedDay(day: Day): Promise<Hosted> {
  const offer = await Promise.race([
    api<{ model: string | null; par: number | null }>('GET', `/inkling/day?day=${day}`),
    pause(PATIENCE_MS),
  ]).catch(() => {});
  const guesser: Guesser = (clue) =>
    ensureAccount()
      .then(() => api<Reply>('POST', '/inkling/guess', { day, clue }))
      .catch(failure);
  return {
    par: offer?.par ?? undefined,
    guesser: offer?.model ? guesser : undefined,
    // Par can do without a clue that fails to arrive.
    report: (clue) =>
      void api('POST', '/inkling/solve', { day, clue, device: player.peek().id }).catch(() => {}),
  };
}
