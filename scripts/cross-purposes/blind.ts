// A blind solve of every clue, each shown with its length alone. See blindSolve.
import { bank } from '../../src/games/cross-purposes/bank.ts';
import { surfaceOf } from '../../src/games/cross-purposes/rules/clue.ts';
import { blindSolve } from '../blind-solve.ts';

blindSolve(
  [...bank.daily, ...bank.practice].map(({ answer, parse }) => ({
    word: answer,
    shown: `${surfaceOf(parse)} (${answer.length})`,
  })),
);
