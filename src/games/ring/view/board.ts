import { BLANK } from '../../../core/language.ts';
import { ENGLISH } from '../../../host/keyboard.ts';
import { h } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { announce, warn } from '../../../ui/messages.ts';
import { pop, shake } from '../../../ui/motion.ts';
import { actOnPress } from '../../../ui/taps.ts';
import { fill } from '../../../ui/text.ts';
import { focusTypingSpot } from '../../../ui/typing-spot.ts';
import { listenForKeys } from '../../../ui/typing.ts';
import copy from '../copy/ring.json';
import { preferences } from '../preferences.ts';
import * as cursors from '../rules/cursor.ts';
import type { Direction } from '../rules/puzzle.ts';
import { EMPTY, LOCKED } from '../rules/state.ts';
import { createClues, type Clues } from './clues.ts';
import { cellText, createGrid, passBoard } from './grid.ts';
import { follow, type Live } from './live.ts';
import { clueText, entryName, spelt } from './wording.ts';

/** When the ring turns under a typing finger, the next few letters were meant for the last board. */
const TYPING_MS = 1000;
const HUSH_MS = 700;

const ARROWS: Record<string, [Direction, 1 | -1]> = {
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
};

export interface Board {
  el: HTMLElement;
  clues: Clues;
  cell(): number;
  /** The clue in hand and its letters, for a screen reader. */
  describe(): string;
  toggleSuspect(): void;
  /** The player has asked for the turn, so the keys that follow are meant for the next board. */
  expectTurn(): void;
}

/** The board in the player's hands: its grid, its clues, and the keys that fill it. */
export function createBoard(live: Live, signal: AbortSignal, onDraw: () => void): Board {
  const held = (): NonNullable<Live['view']['held']> => live.view.held!;
  const entries = live.view.shapes.map((shape) => cursors.entriesIn(shape, live.view.size));
  function grid(): cursors.Grid {
    const { index, clues } = held();
    return {
      size: live.view.size,
      shape: live.view.shapes[index]!,
      entries: entries[index]!,
      clues,
    };
  }

  let { index: board } = held();
  let { rotations } = live.view;
  let cursor = cursors.opening(grid());
  let drawn = createGrid(grid(), board);
  /** Where the last key put a letter, so that Backspace can reach it from the next clue. */
  let typed: cursors.Cursor | undefined;
  let typedAt = -Infinity;
  let hushUntil = 0;
  const el = h('div', { class: 'ring-bed' }, drawn.el);

  function describe(): string {
    const entry = grid().entries[cursor.entry]!;
    const letters = entry.cells.map((cell) => held().letters[cell]).join('');
    const clue = clueText(live.view, held().clues[cursor.entry]!);
    const length = fill(copy.letters, { n: letters.length });
    return `${entryName(entry)}: ${clue.replace(/[^.?!]$/, '$&.')} ${length}: ${spelt(letters)}.`;
  }

  function draw(): void {
    drawn.show(live.view, cursor);
    clues.show(live.view, grid(), cursor.entry);
    onDraw();
  }

  function moveTo(next: cursors.Cursor, said = ''): void {
    const isNewClue = next.entry !== cursor.entry;
    cursor = next;
    typed = undefined;
    draw();
    announce(isNewClue ? `${said} ${describe()}` : said || cellText(live.view, next.cell));
  }

  const write = (cell: number, letter: string): unknown =>
    live.send({ do: 'write', board, cell, letter });

  function type(letter: string): void {
    const at = cursor;
    const mark = grid().shape[at.cell];
    if (mark !== LOCKED) write(at.cell, letter);
    else if (held().letters[at.cell] !== letter) {
      shake(drawn.cells[at.cell]!);
      feedback('refuse');
      return warn(copy.locked);
    }
    feedback('key');
    pop(drawn.cells[at.cell]!);
    const { skips } = preferences.peek();
    // One who types a locked letter is typing the whole word.
    const next = cursors.afterLetter(grid(), at, skips && mark !== LOCKED, mark === EMPTY);
    moveTo(next, letter.toUpperCase());
    typed = at;
    typedAt = performance.now();
  }

  function rubOut(): void {
    const hasLetter = ({ cell }: cursors.Cursor): boolean =>
      ![EMPTY, LOCKED].includes(grid().shape[cell]!);
    const at =
      [typed, cursor].find((one) => one && hasLetter(one)) ?? cursors.backOne(grid(), cursor);
    if (hasLetter(at)) write(at.cell, '');
    feedback('key');
    moveTo(at);
  }

  const step = (by: 1 | -1): void => moveTo(cursors.stepClue(grid(), cursor.entry, by));
  const tap = (cell: number): void => moveTo(cursors.afterTap(grid(), cursor, cell));
  const turn = (): void => tap(cursor.cell);
  const clues = createClues({
    step,
    turn,
    choose(entry) {
      focusTypingSpot();
      moveTo(cursors.startOf(grid(), entry));
    },
  });

  function toggleSuspect(): void {
    const on = !held().suspects.includes(cursor.cell);
    void live.send({ do: 'suspect', board, cell: cursor.cell, on });
    announce(cellText(live.view, cursor.cell));
  }

  function onKey(key: string): void {
    if (performance.now() < hushUntil) return;
    if (key === 'enter') step(1);
    else if (key === BLANK) turn();
    else if (key === 'backspace') rubOut();
    else type(key);
  }

  /** The keys that the site's typing leaves alone. */
  function onOtherKey(event: KeyboardEvent): void {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || document.querySelector('dialog[open]')) return;
    const arrow = ARROWS[key];
    if (arrow) moveTo(cursors.afterArrow(grid(), cursor, ...arrow));
    else if (key === 'Enter' && shiftKey) step(-1);
    else if (key === '!') toggleSuspect();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  listenForKeys({ onKey, language: ENGLISH }, signal);
  document.addEventListener('keydown', onOtherKey, { signal });
  actOnPress(el, '[data-cell]', (cell) => tap(Number(cell.dataset.cell)));
  queueMicrotask(() =>
    follow(live, signal, (view) => {
      if (view.rotations !== rotations) {
        const [old, checked] = [drawn, view.shapes[board]!];
        [board, rotations, typed] = [held().index, view.rotations, undefined];
        cursor = cursors.opening(grid());
        drawn = createGrid(grid(), board);
        passBoard(old, checked, drawn);
        if (performance.now() - typedAt < TYPING_MS) hushUntil = performance.now() + HUSH_MS;
      }
      draw();
    }),
  );

  return {
    el,
    clues,
    cell: () => cursor.cell,
    describe,
    toggleSuspect,
    expectTurn() {
      typedAt = -Infinity;
      focusTypingSpot();
    },
  };
}
