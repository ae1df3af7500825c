import { resultOf } from '../../../core/catalog-entry.ts';
import type { Round } from '../../../core/round.ts';
import { isUsableDay, type Result, type Score } from './circle.ts';
import { OWN_GAME } from './games.ts';

function scoreOf(round: Round): Score | null {
  const { game, status, moves, tags } = round;
  if (game !== OWN_GAME) {
    const result = resultOf(round);
    return result && { value: result.score, outOf: result.outOf, tags };
  }
  if (status === 'playing') return null;
  const isHard = tags.includes('hard') || tags.includes('strict');
  return { value: status === 'won' ? moves.length : null, tags: isHard ? ['hard'] : [] };
}

/** The daily rounds that were played on their own day, as their share texts would give them. */
export function ownResults(
  rounds: readonly Round[],
  sharedTags: (game: string) => readonly string[],
): Omit<Result, 'player'>[] {
  return rounds
    .filter(({ mode, key, tags }) => mode === 'daily' && isUsableDay(key) && !tags.includes('late'))
    .flatMap((round) => {
      const score = scoreOf(round);
      if (!score) return [];
      const tags = score.tags?.filter((tag) => sharedTags(round.game).includes(tag));
      return [{ game: round.game, day: round.key, ...score, tags }];
    });
}
