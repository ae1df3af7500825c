import { badgesFrom, countWhere, PICTURES, type Badge } from '../../core/badges.ts';
import { replay } from '../../core/play.ts';
import type { Round } from '../../core/round.ts';
import type { ShelfStats } from '../../host/game-stats.ts';
import { practiceCard } from '../../host/practice-card.ts';
import { tally } from '../../host/tally.ts';
import { card } from '../../ui/controls.ts';
import type { Child } from '../../ui/dom.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/sidetrack-stats.json';
import entry from './entry.ts';
import { clicksOf, rules, secondsOf, type Move, type Pair, type State } from './rules/game.ts';

const [FEWEST, MOST] = [2, 8];

const arrivals = (rounds: Round[]): State[] =>
  rounds.flatMap((round) =>
    round.status === 'won' ? replay(rules, round as Round<Pair, Move>) : [],
  );

function cards(rounds: Round[]): Child {
  const clicks = arrivals(rounds).map((run) => Math.min(MOST, Math.max(FEWEST, clicksOf(run))));
  const rows = Array.from({ length: MOST - FEWEST + 1 }, (_, at) => {
    const n = FEWEST + at;
    const [label, count] = [
      n === MOST ? `${n}+` : `${n}`,
      countWhere(clicks, (each) => each === n),
    ];
    return { label, count, sentence: fill(copy.row, { label, count }) };
  });
  return [card(copy.clicks, tally(rows)), practiceCard(entry, rounds)];
}

function badges(rounds: Round[]): Badge[] {
  const runs = arrivals(rounds);
  return badgesFrom(copy, {
    arrived: [runs.length, 1, PICTURES.tick],
    direct: [countWhere(runs, (run) => clicksOf(run) <= FEWEST), 1, PICTURES.target],
    quick: [countWhere(runs, (run) => secondsOf(run) < 60), 5, PICTURES.bolt],
    regular: [runs.length, 50, PICTURES.steps],
  });
}

export default { entry, cards, badges } satisfies ShelfStats;
