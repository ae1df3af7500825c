import { cluesFor } from './constraints.ts';
import { difficultyOf, type WordRound } from './game.ts';
import type { Mark } from '../../../core/score.ts';

export type Squares = Record<Mark, string>;

/** High contrast differs in shape as well as colour. */
export const contrastSquares = ({ out }: Squares): Squares => ({ set: '🟨', near: '🔵', out });

/** Such as `3/6*`: X for a loss, one star for hard mode and two for strict. */
export function scoreLabel(round: WordRound, tries: number): string {
  const stars = { normal: '', hard: '*', strict: '**' }[difficultyOf(round)];
  return `${round.status === 'won' ? round.moves.length : 'X'}/${round.limit ?? tries}${stars}`;
}

export const markRows = ({ moves, puzzle }: WordRound): (readonly Mark[])[] =>
  cluesFor(moves, puzzle.answer).map(({ marks }) => marks);

export const shareGrid = (round: WordRound, squares: Squares): string[] =>
  markRows(round).map((marks) => marks.map((mark) => squares[mark]).join(''));
