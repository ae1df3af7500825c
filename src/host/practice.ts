import * as v from 'valibot';
import type { Game } from '../core/game.ts';
import { isOver, type Round } from '../core/round.ts';
import { store } from '../store/index.ts';
import { randomId } from '../store/player.ts';
import type { ScreenContext } from '../ui/screen.ts';
import { roundsOf } from './rounds.ts';

/** The round that is on the board. It is `chosen` if the player asked for a new one. */
const current = store.collection<{ key: string; chosen: boolean }>({
  name: 'practice',
  schema: v.object({ key: v.string(), chosen: v.boolean() }),
  merge: 'latest',
  scope: 'device',
  atHand: 'all',
});

export const latestFirst = (a: Round, b: Round): number => b.startedAt - a.startedAt;

/** Puts a new round of an endless mode on the board, in every tab. */
export function playAnother(rules: Game, mode = 'practice'): void {
  void current.save(`${rules.id}/${mode}`, { key: randomId(), chosen: true });
}

/** For a link to an endless mode: a finished round there gives way, and one under way is kept. */
export async function clearFinished(rules: Game, mode = 'practice'): Promise<void> {
  const kept = await current.read(`${rules.id}/${mode}`);
  if (kept && isOver(await roundsOf(rules).read(mode, kept.key))) playAnother(rules, mode);
}

/**
 * The key of the round to show in an endless mode, which also seeds its puzzle. A round stays until
 * the player asks for another, and the screen is then built again.
 */
export async function practiceKey(
  { signal, reopen }: ScreenContext,
  rules: Game,
  mode = 'practice',
): Promise<string> {
  const id = `${rules.id}/${mode}`;
  const rounds = roundsOf(rules);
  const kept = current.peek(id) ?? (await current.read(id));
  let key = kept?.key ?? randomId();
  const stored = kept && (rounds.peek(mode, key) ?? (await rounds.read(mode, key)));
  if (!stored && !kept?.chosen) {
    // A round under way may have come from a backup or another device.
    const [last] = (await rounds.list(mode)).sort(latestFirst);
    if (last && !isOver(last)) key = last.key;
    if (key !== kept?.key) void current.save(id, { key, chosen: false });
  }
  current.watch(() => current.peek(id)?.key === key || reopen(), signal);
  return key;
}
