import { h, setAttribute, setChildren, withVars, type Child } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import { BLOCK } from '../rules/puzzle.ts';
import { isFinished, LOCKED, PENCILLED, type Seat } from '../rules/state.ts';
import type { RingView } from '../rules/view.ts';
import './wheel.css';

type Seen = Pick<RingView, 'size' | 'shapes' | 'seats' | 'seat'>;

const LOOKS: Record<string, string> = {
  [BLOCK]: 'block',
  [PENCILLED]: 'pencil',
  [LOCKED]: 'right',
};

const holderName = ({ name, ready, presence }: Seat): string =>
  presence === 'away' ? fill(copy.isAway, { name }) : ready ? fill(copy.isReady, { name }) : name;

function boardLabel(shape: string, board: number): string {
  const count = (mark: string): number => shape.split(mark).length - 1;
  const values = { n: board + 1, locked: count(LOCKED), all: shape.length - count(BLOCK) };
  return fill(isFinished(shape) ? copy.boardDone : copy.boardState, values);
}

export interface Wheel {
  el: HTMLElement;
  show(view: Seen): void;
}

/** The boards in their ring, without letters, and who has each. `hub` goes in the middle. */
export function createWheel(first: Seen, hub?: Child): Wheel {
  const boards = first.shapes.map((shape, board) => {
    const cells = [...shape].map(() => h('i'));
    const picture = h('span', { class: 'ring-mini', role: 'img' }, cells);
    const names = h('span', { class: 'ring-holders' });
    const number = h('b', { 'aria-hidden': 'true' }, board + 1);
    const el = withVars(h('li', {}, picture, number, names), { at: board });
    return { el, cells, picture, names };
  });
  const list = h(
    'ol',
    { 'aria-label': copy.theRing },
    boards.map(({ el }) => el),
  );
  const el = h('div', { class: 'ring-wheel' }, list, h('div', { class: 'ring-hub' }, hub));

  function show({ shapes, seats, seat }: Seen): void {
    boards.forEach(({ el, cells, picture, names }, board) => {
      const shape = shapes[board]!;
      cells.forEach((cell, at) => setAttribute(cell, 'class', LOOKS[shape[at]!]));
      setAttribute(picture, 'aria-label', boardLabel(shape, board));
      setAttribute(el, 'aria-current', seats[seat]?.board === board && 'true');
      setAttribute(el, 'data-finished', isFinished(shape));
      const holders = seats.filter(
        (one) => one.name && one.board === board && one.presence !== 'left',
      );
      const text = holders.map(holderName).join(', ');
      if (names.textContent !== text) setChildren(names, text);
    });
  }

  show(first);
  return { el: withVars(el, { size: first.size }), show };
}
