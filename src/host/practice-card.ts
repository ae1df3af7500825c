import { hasResult, type CatalogEntry } from '../core/catalog-entry.ts';
import { meanShare } from '../core/record.ts';
import type { Round } from '../core/round.ts';
import { card, figures } from '../ui/controls.ts';
import type { Child } from '../ui/dom.ts';
import { formatNumber } from '../ui/format.ts';
import statsCopy from './copy/game-stats.json';
import copy from './copy/shelf-game.json';

/** The practice rounds of a game that is scored in points, once there are any. */
export function practiceCard(
  entry: CatalogEntry,
  rounds: readonly Round[],
  title = copy.practice,
): Child {
  const played = rounds.filter((round) => round.mode === 'practice' && hasResult(entry, round));
  const best = played.reduce((most, { score }) => Math.max(most, score), 0);
  return (
    played.length > 0 &&
    card(
      title,
      figures([
        { label: copy.played, value: formatNumber(played.length) },
        { label: copy.average, value: formatNumber(meanShare(played), { style: 'percent' }) },
        { label: statsCopy.bestScore, value: formatNumber(best) },
      ]),
    )
  );
}
