import { replay } from '../../../core/play.ts';
import { isOver, type Round } from '../../../core/round.ts';
import type { HuntMove } from '../../hunt/rules/hunt.ts';
import { rivalWords, rules, totalScore, type Puzzle, type Rival } from './game.ts';

/** A finished race against a bot or a friend. */
export interface Match {
  round: Round;
  rival: Rival;
  score: number;
  against: number;
}

/** The latest first. */
export function matchesIn(rounds: readonly Round[]): Match[] {
  return (rounds as Round<Puzzle, HuntMove>[])
    .filter((round) => round.puzzle.seconds && isOver(round))
    .sort((a, b) => b.startedAt - a.startedAt)
    .flatMap((round) => {
      const { puzzle } = replay(rules, round);
      const against = totalScore(rivalWords(puzzle));
      return puzzle.rival ? [{ round, rival: puzzle.rival, score: round.score, against }] : [];
    });
}

export interface MatchRecord {
  won: number;
  drawn: number;
  lost: number;
}

export function matchRecord(matches: readonly Pick<Match, 'score' | 'against'>[]): MatchRecord {
  const withSign = (sign: number): number =>
    matches.filter(({ score, against }) => Math.sign(score - against) === sign).length;
  return { won: withSign(1), drawn: withSign(0), lost: withSign(-1) };
}
