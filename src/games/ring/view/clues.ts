import { iconButton } from '../../../ui/button.ts';
import { h, setAttribute, setChildren, type Child } from '../../../ui/dom.ts';
import { BACK, FORWARD, icon } from '../../../ui/icons.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import { isSolved, type Grid } from '../rules/cursor.ts';
import type { ClueView, RingView } from '../rules/view.ts';
import { whenChanged } from './live.ts';
import { clueText } from './wording.ts';

const PADLOCK = 'M6 11h12v9H6zm3 0V7a3 3 0 0 1 6 0v4';

const clueLine = (view: RingView, clue: ClueView): Child =>
  h(
    'span',
    { class: typeof clue !== 'string' && 'ring-covered' },
    typeof clue !== 'string' && [icon(PADLOCK), h('span', { class: 'sr-only' }, copy.covered, ' ')],
    clueText(view, clue),
  );

export interface Clues {
  /** The clue in hand, between its arrows. */
  bar: HTMLElement;
  list: HTMLElement;
  show(view: RingView, grid: Grid, entry: number): void;
}

export interface ClueActions {
  step(by: 1 | -1): void;
  choose(entry: number): void;
  turn(): void;
}

export function createClues({ step, choose, turn }: ClueActions): Clues {
  const current = h('button', { type: 'button', class: 'ring-clue', onclick: turn });
  const bar = h(
    'div',
    { class: 'ring-clue-bar' },
    iconButton(copy.previousClue, BACK, () => step(-1)),
    current,
    iconButton(copy.nextClue, FORWARD, () => step(1)),
  );
  const list = h('section', { class: 'ring-clues', 'aria-label': copy.clues });
  let items: HTMLElement[] = [];
  let shown: { view: RingView; grid: Grid; entry: number };

  const drawList = whenChanged(() => {
    const { view, grid } = shown;
    items = grid.entries.map((entry, at) =>
      h(
        'button',
        { type: 'button', class: isSolved(grid.shape, entry) && 'done', onclick: () => choose(at) },
        h('b', {}, entry.number),
        clueLine(view, grid.clues[at]!),
      ),
    );
    const group = (direction: 'across' | 'down'): Child =>
      h(
        'div',
        {},
        h('h3', {}, copy[direction]),
        items.filter((_, at) => grid.entries[at]!.direction === direction),
      );
    setChildren(list, group('across'), group('down'));
  });

  const drawCurrent = whenChanged(() => {
    const { view, grid, entry } = shown;
    const { number, direction } = grid.entries[entry]!;
    const name = fill(copy.entryShort, { n: number, initial: copy[direction][0]! });
    setChildren(current, h('b', {}, name), clueLine(view, grid.clues[entry]!));
    items.forEach((item, at) => setAttribute(item, 'aria-current', at === entry && 'true'));
    const item = items[entry]!;
    list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  });

  function show(view: RingView, grid: Grid, entry: number): void {
    shown = { view, grid, entry };
    drawList(view.rotations);
    drawCurrent([view.rotations, entry]);
  }

  return { bar, list, show };
}
