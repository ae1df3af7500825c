import { replay } from '../../../core/play.ts';
import { isOver, type Round } from '../../../core/round.ts';
import type { Puzzle } from './bank.ts';
import { rules, solvingTry, type Try } from './game.ts';

export interface ClueRecord {
  played: number;
  /** The length of each solving clue, shortest first. */
  lengths: number[];
  underPar: number;
}

/** What the finished rounds of every mode come to. */
export function clueRecord(rounds: readonly Round[]): ClueRecord {
  const finished = (rounds as Round<Puzzle, Try>[]).filter(isOver);
  const solved = finished.flatMap((round) => {
    const solving = solvingTry(replay(rules, round));
    return solving ? { length: solving.length, par: round.puzzle.par } : [];
  });
  return {
    played: finished.length,
    lengths: solved.map(({ length }) => length).sort((a, b) => a - b),
    underPar: solved.filter(({ length, par }) => length < par).length,
  };
}
