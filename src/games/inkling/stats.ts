import { badgesFrom, countWhere, PICTURES, type Badge } from '../../core/badges.ts';
import type { Round } from '../../core/round.ts';
import type { ShelfStats } from '../../host/game-stats.ts';
import { practiceCard } from '../../host/practice-card.ts';
import { card } from '../../ui/controls.ts';
import type { Child } from '../../ui/dom.ts';
import copy from './copy/inkling-stats.json';
import entry from './entry.ts';
import { clueRecord } from './rules/record.ts';
import { clueFigures } from './view/record.ts';

const cards = (rounds: Round[]): Child => [
  card(copy.clues, clueFigures(rounds)),
  practiceCard(entry, rounds),
];

function badges(rounds: Round[]): Badge[] {
  const { played, lengths, underPar } = clueRecord(rounds);
  return badgesFrom(copy, {
    firstSolve: [lengths.length, 1, PICTURES.tick],
    terse: [countWhere(lengths, (length) => length <= 6), 1, PICTURES.bolt],
    underPar: [underPar, 10, PICTURES.target],
    regular: [played, 50, PICTURES.wall],
  });
}

export default { entry, cards, badges } satisfies ShelfStats;
