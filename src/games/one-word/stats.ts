import { badgesFrom, countWhere, PICTURES, type Badge } from '../../core/badges.ts';
import { isOver, type Round } from '../../core/round.ts';
import type { ShelfStats } from '../../host/game-stats.ts';
import { card, figures } from '../../ui/controls.ts';
import type { Child } from '../../ui/dom.ts';
import copy from './copy/one-word-stats.json';
import entry from './entry.ts';

function countsOf(rounds: Round[]): Record<'right' | 'split' | 'tables', number> {
  const won = rounds.filter(({ mode, status }) => mode === 'daily' && status === 'won');
  const split = countWhere(won, ({ puzzle }) => (puzzle as { isSetter: boolean }).isSetter);
  const tables = countWhere(rounds, ({ mode, status }) => mode === 'table' && status === 'won');
  return { right: won.length - split, split, tables };
}

const cards = (rounds: Round[]): Child =>
  card(
    copy.record,
    figures(
      Object.entries(countsOf(rounds)).map(([name, value]) => ({
        label: copy[name as 'right'],
        value,
      })),
    ),
  );

function badges(rounds: Round[]): Badge[] {
  const { right, split } = countsOf(rounds);
  return badgesFrom(copy, {
    mindReader: [right, 10, PICTURES.target],
    fineLine: [split, 3, PICTURES.pair],
    regular: [countWhere(rounds, isOver), 50, PICTURES.wall],
  });
}

export default { entry, cards, badges } satisfies ShelfStats;
