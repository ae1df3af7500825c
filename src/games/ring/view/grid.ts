import { h, setAttribute, withVars } from '../../../ui/dom.ts';
import { animate, motionIsOn } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import type { Cursor, Grid } from '../rules/cursor.ts';
import { BLOCK } from '../rules/puzzle.ts';
import { EMPTY, LOCKED } from '../rules/state.ts';
import type { RingView } from '../rules/view.ts';
import { setText } from './clock.ts';
import './grid.css';
import { spelt } from './wording.ts';

const LOCK_MS = 520;
const SWING_MS = 420;

/** The meta word that a cell of the held board is part of, or -1. */
export const metaAt = ({ metas, held }: RingView, cell: number): number =>
  metas.findIndex(({ cells }) => cells.some(([b, c]) => b === held!.index && c === cell));

/** What is in a cell of the held board, and how it is marked. */
export function cellText(view: RingView, cell: number): string {
  const { index, letters, suspects, keys } = view.held!;
  if (letters[cell] === BLOCK) return copy.cellBlock;
  const meta = metaAt(view, cell);
  return [
    spelt(letters[cell]!),
    view.shapes[index]![cell] === LOCKED && copy.cellLocked,
    suspects.includes(cell) && copy.cellSuspect,
    meta >= 0 && fill(copy.cellCircled, { n: meta + 1 }),
    keys.includes(cell) && copy.cellKey,
  ]
    .filter(Boolean)
    .join(', ');
}

export interface BoardGrid {
  el: HTMLElement;
  cells: HTMLElement[];
  show(view: RingView, cursor: Cursor): void;
}

export function createGrid({ size, shape, entries }: Grid, board: number): BoardGrid {
  const faces = [...shape].map(() => h('span'));
  const numberAt = (cell: number): number | undefined =>
    entries.find(({ cells }) => cells[0] === cell)?.number;
  const cells = faces.map((face, cell) => {
    const number = numberAt(cell);
    const props = { role: 'gridcell', 'data-cell': cell, class: shape[cell] === BLOCK && 'block' };
    return h('div', props, number && h('small', {}, number), face);
  });
  const rows = Array.from({ length: size }, (_, row) =>
    h('div', { role: 'row' }, cells.slice(row * size, (row + 1) * size)),
  );
  const label = fill(copy.board, { n: board + 1 });
  const el = h(
    'div',
    { class: 'ring-grid', role: 'grid', 'aria-label': label, translate: 'no' },
    rows,
  );

  function show(view: RingView, cursor: Cursor): void {
    const { letters, suspects, keys } = view.held!;
    cells.forEach((el, cell) => {
      const where = fill(copy.cell, {
        row: Math.floor(cell / size) + 1,
        column: (cell % size) + 1,
      });
      const number = numberAt(cell);
      const start = number ? `, ${fill(copy.cellNumber, { n: number })}` : '';
      setAttribute(el, 'aria-label', `${where}${start}: ${cellText(view, cell)}`);
      if (letters[cell] === BLOCK) return;
      setText(faces[cell]!, letters[cell] === EMPTY ? '' : letters[cell]!);
      setAttribute(el, 'aria-selected', cell === cursor.cell && 'true');
      el.classList.toggle('in-entry', entries[cursor.entry]!.cells.includes(cell));
      el.classList.toggle('right', view.shapes[board]![cell] === LOCKED);
      el.classList.toggle('circled', metaAt(view, cell) >= 0);
      el.classList.toggle('suspect', suspects.includes(cell));
      el.classList.toggle('uncovers', keys.includes(cell));
    });
  }

  return { el: withVars(el, { size }), cells, show };
}

/** The turn of the ring: right words turn green in a wave, and the board swings away as the next comes. */
export function passBoard(old: BoardGrid, checkedShape: string, next: BoardGrid): void {
  if (!motionIsOn()) return old.el.replaceWith(next.el);
  const size = Math.sqrt(checkedShape.length);
  let wait = 0;
  old.el.inert = true;
  old.el.classList.add('leaving');
  old.cells.forEach((el, cell) => {
    el.classList.remove('in-entry');
    el.removeAttribute('aria-selected');
    if (checkedShape[cell] !== LOCKED || el.classList.contains('right')) return;
    const delay = (Math.floor(cell / size) + (cell % size)) * (150 / size);
    animate(
      el,
      { transform: ['none', 'rotateY(90deg) scale(1.2)', 'none'] },
      { duration: 220, delay },
    );
    setTimeout(() => el.classList.add('right'), delay + 110);
    wait = LOCK_MS + 130;
  });
  const timing = {
    duration: SWING_MS,
    delay: wait,
    easing: 'ease-in-out',
    fill: 'backwards',
  } as const;
  old.el.before(next.el);
  animate(next.el, { transform: ['rotate(32deg)', 'none'], opacity: [0, 1] }, timing);
  const away = { transform: ['none', 'rotate(-32deg)'], opacity: [1, 0] };
  old.el.animate(away, timing).onfinish = () => old.el.remove();
}
