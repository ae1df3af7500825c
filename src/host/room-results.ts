import type { Game } from '../core/game.ts';
import { roundOf } from '../core/play.ts';
import type { KeptResult } from '../core/room-protocol.ts';
import { api, ApiError } from '../online/api.ts';
import { signedIn } from '../online/signed-in.ts';
import { roundsOf } from './rounds.ts';

/**
 * Puts the results of rooms into history, those of rounds that ended while the player was away too.
 * The server offers each until it hears that it is safe, so a failure here loses nothing.
 */
export async function collectResults(
  games: readonly Game[],
  collected: string[] = [],
): Promise<void> {
  if (!(await signedIn.read())) return;
  const { results } = await api<{ results: KeptResult[] }>('POST', '/room-results', {
    collected,
  }).catch((error) => {
    if (error instanceof ApiError) return { results: [] };
    throw error;
  });
  const saved: string[] = [];
  for (const { key, round } of results) {
    const game = games.find(({ id }) => id === round.game);
    if (game && (await roundsOf(game).save(roundOf(game, { ...round, key })))) saved.push(key);
  }
  if (saved.length > 0) await collectResults(games, saved);
}
