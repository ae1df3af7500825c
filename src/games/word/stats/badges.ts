import { badgesFrom, countWhere, PICTURES, type Badge } from '../../../core/badges.ts';
import { isOver, type Round } from '../../../core/round.ts';
import copy from './copy/word-badges.json';

/** Lucky guesses count in daily games alone: a friend's word may be known, and practice is endless. */
export function wordBadges(rounds: readonly Round[]): Badge[] {
  const wins = rounds.filter(({ status }) => status === 'won');
  const daily = wins.filter(({ mode }) => mode === 'daily');
  return badgesFrom(copy, {
    firstWin: [daily.length, 1, PICTURES.tick],
    inTwo: [countWhere(daily, ({ score }) => score <= 2), 1, PICTURES.bolt],
    inOne: [countWhere(daily, ({ score }) => score === 1), 1, PICTURES.target],
    lastGuess: [countWhere(daily, ({ score, outOf }) => score === outOf), 1, PICTURES.hourglass],
    hardWay: [countWhere(daily, ({ tags }) => tags.includes('hard')), 10, PICTURES.peak],
    catchUp: [countWhere(daily, ({ tags }) => tags.includes('late')), 5, PICTURES.steps],
    friend: [countWhere(wins, ({ mode }) => mode === 'custom'), 1, PICTURES.pair],
    century: [countWhere(rounds, isOver), 100, PICTURES.wall],
  }).filter(({ rule }) => FEATURES.archive || rule !== copy.catchUpRule);
}
