import { h, setAttribute, withVars } from '../../../ui/dom.ts';
import { animate, shake } from '../../../ui/motion.ts';
import { fill, upper } from '../../../ui/text.ts';
import { BLANK } from '../../../ui/typing.ts';
import copy from '../copy/play.json';
import type { Clue } from '../rules/constraints.ts';
import './board.css';

export interface BoardModel {
  clues: readonly Clue[];
  /** How many tiles, in reading order, have turned. */
  turned: number;
  draft: string;
  /** The draft fills its row and is not a word. */
  unknown: boolean;
  over: boolean;
}

export interface Board {
  el: HTMLElement;
  update(model: BoardModel): void;
  turnTile(index: number, delay: number): void;
  shakeRow(row: number): void;
  liftRow(row: number): void;
}

export const TURN_MS = 400;

const edgeOn = (angle: number): string =>
  `perspective(360px) translateY(-9px) rotateY(${angle}deg)`;
const flat = (scale: number): string =>
  `perspective(360px) translateY(0) rotateY(0) scale(${scale})`;
const TURN: Keyframe[] = [
  { transform: flat(1), easing: 'ease-in' },
  { transform: edgeOn(90), offset: 0.4 },
  { transform: edgeOn(-90), offset: 0.4, easing: 'ease-out' },
  { transform: flat(1), offset: 0.78 },
  { transform: flat(0.94), offset: 0.87 },
  { transform: flat(1) },
];
/** When a turning tile is edge-on, and takes its colour. */
export const EDGE_ON_MS = TURN_MS * 0.4;

export function createBoard(length: number, tries: number, onBlank: () => void): Board {
  const tiles: HTMLElement[] = [];
  const makeCell = (): HTMLElement => {
    const tile = h('div', { class: 'stone', 'data-tile': true, role: 'img' });
    tiles.push(tile);
    return h('div', { class: 'cell' }, tile);
  };
  const rows = Array.from({ length: tries }, (_, row) =>
    h(
      'div',
      { role: 'group', 'aria-label': fill(copy.row, { n: row + 1 }) },
      Array.from({ length }, makeCell),
    ),
  );
  let nextTile: HTMLElement | undefined;
  const onclick = ({ target }: Event): unknown => target === nextTile && onBlank();
  const grid = h(
    'div',
    { 'data-board': true, role: 'group', 'aria-label': copy.board, translate: 'no', onclick },
    rows,
  );
  const frame = h('div', {}, grid);
  // As a size container, the frame would restyle every tile at each key press.
  new ResizeObserver(([entry]) => {
    const { width, height } = entry!.contentRect;
    if (width) withVars(grid, { room: `${Math.min(width / length, height / tries)}px` });
  }).observe(frame);

  return {
    el: withVars(h('div', { class: 'board' }, frame), { length, tries }),

    update({ clues, turned, draft, unknown, over }) {
      const letters = clues.map(({ guess }) => guess).join('') + draft;
      const marks = clues.flatMap((clue) => clue.marks).slice(0, turned);
      nextTile = tiles[letters.length];
      tiles.forEach((tile, index) => {
        const letter = letters[index] ?? '';
        const mark = marks[index];
        const name = letter === BLANK ? copy.blank : upper(letter) || copy.empty;
        if (tile.textContent !== letter) tile.textContent = letter;
        setAttribute(tile, 'data-state', mark ?? (letter ? 'typed' : 'empty'));
        setAttribute(tile, 'aria-label', mark ? `${name}, ${copy[mark]}` : name);
      });
      rows.forEach((row, index) => {
        setAttribute(row, 'data-current', !over && index === clues.length);
        setAttribute(row, 'data-unknown', unknown && index === clues.length);
      });
    },

    turnTile(index, delay) {
      const timing = { duration: TURN_MS, delay };
      animate(tiles[index]!, TURN, timing);
      const shadow = { opacity: [0, 1, 0, 0], offset: [0, 0.4, 0.78, 1] };
      animate(tiles[index]!.parentElement!, shadow, { ...timing, pseudoElement: '::before' });
    },

    shakeRow: (row) => shake(rows[row]!),

    liftRow(row) {
      tiles.slice(row * length, (row + 1) * length).forEach((tile, column) => {
        const transform = ['none', 'translateY(-22%)', 'none'];
        animate(tile, { transform, easing: 'ease-in-out' }, { duration: 380, delay: column * 60 });
      });
    },
  };
}
