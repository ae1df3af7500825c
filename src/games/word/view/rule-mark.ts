import { h } from '../../../ui/dom.ts';
import copy from '../copy/result.json';
import { difficultyOf, type WordRound } from '../rules/game.ts';
import { chosenDifficulty } from '../session.ts';

/** Gives the function that names a hard or strict game above its board, until the result does. */
export function ruleMark(play: HTMLElement): (round: WordRound | undefined, over: boolean) => void {
  const mark = h('p', { class: 'rule-mark' });
  return (round, over) => {
    const rule = round?.score ? difficultyOf(round) : chosenDifficulty();
    // It keeps its room at the end, so that the board does not jump.
    mark.style.visibility = over ? 'hidden' : '';
    if (over) return;
    if (rule === 'normal') mark.remove();
    else if (!mark.isConnected || mark.textContent !== copy[rule]) {
      mark.textContent = copy[rule];
      play.querySelector('.board')!.prepend(mark);
    }
  };
}
