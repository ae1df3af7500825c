import { h, setAttribute, withVars } from '../../../ui/dom.ts';
import { BONUS_UNDER } from '../rules/game.ts';

export interface Meter {
  el: HTMLElement;
  show(length: number, par: number): void;
}

/** A stone for each character that could earn the bonus: those that a clue spares stay gold. */
export function createMeter(): Meter {
  const stones = Array.from({ length: BONUS_UNDER }, (_, n) => withVars(h('i'), { n }));
  return {
    el: h('div', { class: 'inkling-meter', 'aria-hidden': 'true' }, stones),
    show(length, par) {
      stones.forEach((stone, n) => {
        setAttribute(stone, 'data-used', n < length && (n < par ? 'under' : 'over'));
        setAttribute(stone, 'data-par', n + 1 === par);
      });
    },
  };
}
