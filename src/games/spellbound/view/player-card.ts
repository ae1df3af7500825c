import { h, withVars, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { pop } from '../../../ui/motion.ts';
import copy from '../copy/spellbound.json';

export interface PlayerCard {
  el: HTMLElement;
  /** The bar is full at `lead` points. */
  show(points: number, words: number, lead: number): void;
}

/** One side's name, score and count of words, beside the clock. */
export function playerCard(name: string, mark?: Child): PlayerCard {
  const [score, count] = [h('b'), h('span')];
  const el = h(
    'div',
    { class: 'spell-player' },
    h('p', {}, h('bdi', {}, name), mark),
    h('p', {}, score, ' ', count),
  );
  return {
    el,
    show(points, words, lead) {
      if (score.textContent && score.textContent !== String(points)) pop(score);
      score.textContent = String(points);
      count.textContent = plural(copy.words, words);
      withVars(el, { filled: points / lead });
    },
  };
}
