import { hasResult, type CatalogEntry } from '../../../core/catalog-entry.ts';
import type { Round } from '../../../core/round.ts';
import { isUsableDay, type Result } from './circle.ts';

/** The daily rounds that were played on their own day, as their share texts would give them. */
export function ownResults(
  entry: CatalogEntry,
  rounds: readonly Round[],
): Omit<Result, 'player'>[] {
  return rounds
    .filter((round) => round.mode === 'daily' && isUsableDay(round.key) && hasResult(entry, round))
    .filter(({ tags }) => !tags.includes('late'))
    .map(({ key, status, score, outOf, tags }) => ({
      game: entry.id,
      day: key,
      ...('tries' in entry ? { value: status === 'won' ? score : null } : { value: score, outOf }),
      tags: tags.filter((tag) => entry.sharedTags?.includes(tag)),
    }));
}
