import { groupBy } from '../../core/lists.ts';
import { games, readGroup } from '../../features/circle/group.ts';
import { isWordGame } from '../../features/circle/rules/games.ts';
import { openLedger } from '../../features/circle/rules/ledger.ts';
import type { CircleSource } from '../../features/history/carry/sources.ts';
import { entry, wordRounds } from '../../games/word/saved.ts';
import { today } from '../../ui/clock.ts';

/** The player's own word-game results in each circle, for Bring your streak. */
export async function circleSources(): Promise<CircleSource[] | undefined> {
  const [group, dailies] = await Promise.all([readGroup(), wordRounds.list('daily')]);
  if (!group) return undefined;
  // From the first day played on time here, this game's results are in Stats already.
  const [firstHere] = dailies
    .filter(({ tags }) => !tags.includes('late'))
    .map(({ key }) => key)
    .sort();
  return [group.circle, ...group.others].flatMap((circle) => {
    const { rounds, me } = openLedger(circle, games, { ...group.own, results: [] }, today());
    const mine = rounds
      .filter(({ player, game }) => player === me && isWordGame(game))
      .filter(({ game, day }) => game.id !== entry.id || !firstHere || day < firstHere);
    return [...groupBy(mine, ({ game }) => game)].map(([game, played]) => ({
      circle: circle.settings.name,
      game: game.title,
      results: played.map(({ day, score }) => ({ day, guesses: score.value })),
    }));
  });
}
