import type { Mark } from '../../../core/score.ts';
import { h, setAttribute, withVars } from '../../../ui/dom.ts';
import { announce } from '../../../ui/messages.ts';
import { pop } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import copy from './copy/online-race.json';
import type { Racer, RaceView } from './rules/race.ts';

export interface MiniBoard {
  el: HTMLElement;
  show(marks: readonly (readonly Mark[])[], words?: readonly string[]): void;
}

/** A small board of colours, with letters once they may be seen. */
export function miniBoard(length: number, tries: number): MiniBoard {
  const stones = Array.from({ length: length * tries }, () => h('i', { class: 'stone' }));
  const props = { class: 'mini-board', 'aria-hidden': 'true', translate: 'no' };
  return {
    el: withVars(h('div', props, stones), { length }),
    show(marks, words = []) {
      const letters = words.join('');
      marks.flat().forEach((mark, at) => {
        const stone = stones[at]!;
        if (stone.isConnected && !stone.dataset.state) pop(stone);
        setAttribute(stone, 'data-state', mark);
        stone.textContent = letters[at] ?? '';
      });
    },
  };
}

function progressOf({ name, status, marks }: Racer): string {
  const count = (wanted: Mark): number =>
    marks.at(-1)?.filter((mark) => mark === wanted).length ?? 0;
  const going = marks.length > 0 ? copy.progress : copy.noGuess;
  const values = { name, n: marks.length, set: count('set'), near: count('near') };
  return fill({ won: copy.solved, lost: copy.out, playing: going }[status], values);
}

/** The rivals' boards in a row. `update` also tells a screen reader when one of them finishes. */
export function rivalStrip(
  first: RaceView,
  me: string,
): { el: HTMLElement; update(view: RaceView): void } {
  const rivals = first.racers
    .filter(({ id }) => id !== me)
    .map(({ id, name, status }) => {
      const [board, spoken] = [
        miniBoard(first.length, first.tries),
        h('span', { class: 'sr-only' }),
      ];
      const el = h(
        'li',
        { 'data-status': status },
        board.el,
        h('bdi', { 'aria-hidden': 'true' }, name),
        spoken,
      );
      return { id, board, spoken, el };
    });
  return {
    el: h(
      'ul',
      { class: 'race-rivals', 'aria-label': copy.racers },
      rivals.map(({ el }) => el),
    ),
    update({ racers }) {
      for (const { id, board, spoken, el } of rivals) {
        const racer = racers.find((other) => other.id === id)!;
        if (el.dataset.status !== racer.status) announce(progressOf(racer));
        board.show(racer.marks);
        spoken.textContent = `${progressOf(racer)} ${racer.isGone ? copy.away : ''}`;
        setAttribute(el, 'data-status', racer.status);
        setAttribute(el, 'data-gone', racer.isGone);
      }
    },
  };
}
