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
  walkover?: Puzzle['walkover'];
}

/** The latest first. */
export function matchesIn(rounds: readonly Round[]): Match[] {
  return (rounds as Round<Puzzle, HuntMove>[])
    .filter((round) => round.puzzle.seconds && isOver(round))
    .sort((a, b) => b.startedAt - a.startedAt)
    .flatMap((round) => {
      const { puzzle } = replay(rules, round);
      const against = totalScore(rivalWords(puzzle));
      const { rival, walkover } = puzzle;
      return rival
        ? [{ round, rival, score: round.score, against, ...(walkover && { walkover }) }]
        : [];
    });
}

export interface MatchRecord {
  won: number;
  drawn: number;
  lost: number;
}

type Scores = Pick<Match, 'score' | 'against' | 'walkover'>;

/** 1 for a win, 0 for a draw and -1 for a loss. */
export const signOf = ({ score, against, walkover }: Scores): number =>
  walkover ? (walkover === 'won' ? 1 : -1) : Math.sign(score - against);

export function matchRecord(matches: readonly Scores[]): MatchRecord {
  const withSign = (sign: number): number =>
    matches.filter((match) => signOf(match) === sign).length;
  return { won: withSign(1), drawn: withSign(0), lost: withSign(-1) };
}
