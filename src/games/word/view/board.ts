import { play as copy } from 'virtual:early-copy';
import { BLANK } from '../../../core/language.ts';
import { setAttribute, withVars } from '../../../ui/dom.ts';
import { markKeys } from '../../../ui/keyboard.ts';
import { upper } from '../../../ui/text.ts';
import { sendKey } from '../../../ui/typing.ts';
import { letterStates, type Clue } from '../rules/clues.ts';
import './board.css';

// The board and its keyboard, whose nodes come from markup.ts or with the first page.

export interface BoardModel {
  clues: readonly Clue[];
  /** How many tiles, in reading order, have turned. */
  turned: number;
  draft: string;
  /** The draft fills its row and is not a word. */
  unknown?: boolean;
  over?: boolean;
}

const LARGEST_PITCH = 74;

export const rowsOf = (play: Element): NodeListOf<HTMLElement> =>
  play.querySelectorAll('[data-board] > *');

export const tilesOf = (within: Element): NodeListOf<HTMLElement> =>
  within.querySelectorAll('[data-tile]');

/** Keeps the board as large as its frame allows, and lets a tap on the next tile leave a blank. */
export function setUpBoard(play: HTMLElement): void {
  const grid = play.querySelector<HTMLElement>('[data-board]')!;
  let room = 0;
  // As a size container, the frame would restyle every tile at each key press.
  new ResizeObserver(([entry]) => {
    const { width, height } = entry!.contentRect;
    if (!width) return;
    const fits = Math.min(
      width / grid.firstElementChild!.childElementCount,
      height / grid.childElementCount,
      LARGEST_PITCH,
    );
    // Making room for a result that has just come must restyle nothing, or a slow phone stalls.
    const isShrunk = fits < room && play.querySelector('.result');
    grid.style.scale = isShrunk ? `${fits / room}` : '';
    if (!isShrunk) withVars(grid, { pitch: `${(room = fits)}px` });
  }).observe(grid.parentElement!);
  grid.onclick = ({ target }) =>
    target === grid.querySelector('[data-state=empty]') && sendKey(BLANK);
}

export function drawBoard(
  play: HTMLElement,
  { clues, turned, draft, unknown, over }: BoardModel,
): void {
  const letters = clues.map(({ guess }) => guess).join('') + draft;
  const marks = clues.flatMap((clue) => clue.marks).slice(0, turned);
  tilesOf(play).forEach((tile, index) => {
    const letter = letters[index] ?? '';
    const mark = marks[index];
    const state = mark ?? (letter ? 'typed' : 'empty');
    if (tile.textContent === letter && tile.dataset.state === state) return;
    const name = letter === BLANK ? copy.blank : letter ? upper(letter) : copy.empty;
    tile.textContent = letter;
    setAttribute(tile, 'data-state', state);
    setAttribute(tile, 'aria-label', mark ? `${name}, ${copy[mark]}` : name);
  });
  rowsOf(play).forEach((row, index) => {
    setAttribute(row, 'data-current', !over && index === clues.length);
    setAttribute(row, 'data-unknown', unknown && index === clues.length);
  });
  markKeys(play, letterStates(clues, turned), copy as never);
}
