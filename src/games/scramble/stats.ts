import { badgesFrom, countWhere, PICTURES, type Badge } from '../../core/badges.ts';
import { replay } from '../../core/play.ts';
import { isOver, type Round } from '../../core/round.ts';
import type { ShelfStats } from '../../host/game-stats.ts';
import { practiceCard } from '../../host/practice-card.ts';
import { tally } from '../../host/tally.ts';
import { today } from '../../ui/clock.ts';
import { card } from '../../ui/controls.ts';
import type { Child } from '../../ui/dom.ts';
import { plural } from '../../ui/format.ts';
import type { HuntMove } from '../hunt/rules/hunt.ts';
import copy from './copy/scramble-stats.json';
import entry from './entry.ts';
import { LETTER_COUNT, rules, starCount } from './rules/game.ts';
import type { Puzzle } from './rules/schedule.ts';
import './stats.css';
import { stars } from './view/stars.ts';

const starsOf = ({ score, outOf }: Round): number => starCount(score, outOf);

function cards(rounds: Round[]): Child {
  const dailies = rounds.filter((round) => round.mode === 'daily' && isOver(round));
  const rows = [3, 2, 1, 0].map((earned) => {
    const days = dailies.filter((round) => starsOf(round) === earned);
    return {
      label: stars(earned),
      count: days.length,
      sentence: `${plural(copy.stars, earned)}: ${plural(copy.days, days.length)}`,
      todayTag: days.some(({ key }) => key === today()) && copy.today,
    };
  });
  return [card(copy.starsEarned, tally(rows)), practiceCard(entry, rounds)];
}

function badges(rounds: Round[]): Badge[] {
  const finished = rounds.filter(isOver);
  const timed = finished.filter(({ tags }) => !tags.includes('untimed'));
  const usesAll = (round: Round): boolean =>
    replay(rules, round as Round<Puzzle, HuntMove<Puzzle>>).finds.some(
      ({ word }) => word.length === LETTER_COUNT,
    );
  return badgesFrom(copy, {
    firstStar: [countWhere(finished, starsOf), 1, PICTURES.star],
    allNine: [Number(finished.some(usesAll)), 1, PICTURES.ring],
    threeStars: [countWhere(timed, (round) => starsOf(round) === 3), 1, PICTURES.crown],
    collector: [finished.reduce((sum, round) => sum + starsOf(round), 0), 100, PICTURES.wall],
  });
}

export default { entry, cards, badges } satisfies ShelfStats;
