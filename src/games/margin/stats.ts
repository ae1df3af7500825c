import { badgesFrom, countWhere, PICTURES, type Badge } from '../../core/badges.ts';
import { isOver, type Round } from '../../core/round.ts';
import type { ShelfStats } from '../../host/game-stats.ts';
import { practiceCard } from '../../host/practice-card.ts';
import { card } from '../../ui/controls.ts';
import type { Child } from '../../ui/dom.ts';
import copy from './copy/margin-stats.json';
import entry from './entry.ts';
import './stats.css';
import { gauge } from './view/gauge.ts';
import './view/margin.css';

const cards = (rounds: Round[]): Child => [
  card(copy.ranges, gauge(rounds)),
  practiceCard(entry, rounds),
];

function badges(rounds: Round[]): Badge[] {
  const hits = rounds.filter(({ status }) => status === 'won');
  return badgesFrom(copy, {
    firstHit: [hits.length, 1, PICTURES.tick],
    bullseye: [countWhere(hits, ({ score }) => score >= 90), 1, PICTURES.target],
    sharp: [countWhere(hits, ({ score }) => score >= 65), 10, PICTURES.bolt],
    regular: [countWhere(rounds, isOver), 50, PICTURES.wall],
  });
}

export default { entry, cards, badges } satisfies ShelfStats;
