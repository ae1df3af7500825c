import { shuffled } from '../../../core/random.ts';
import { h, withVars } from '../../../ui/dom.ts';
import { animate } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import { capitals, letterRoom, tapButton } from '../../hunt/word-pad.ts';
import copy from '../copy/scramble.json';
import { SECONDS } from '../rules/game.ts';
import './panel.css';

/** The border has a stone for each second, so this many steps lie between its corners. */
const SIDE = SECONDS / 4;

/** A border of stones around `middle`. One drops out each second, clockwise from the top left. */
export function createBorder(middle: HTMLElement): {
  el: HTMLElement;
  show(secondsLeft: number): void;
} {
  const stones = Array.from({ length: SECONDS }, (_, at) => {
    const step = at % SIDE;
    const [x, y] = [
      [step, 0],
      [SIDE, step],
      [SIDE - step, SIDE],
      [0, SIDE - step],
    ][Math.floor(at / SIDE)]!;
    return withVars(h('i', { class: step === 0 && 'corner' }), {
      x: x! + 1,
      y: y! + 1,
      tilt: `${((at * 7) % 13) - 6}deg`,
    });
  });
  return {
    el: letterRoom(h('div', { class: 'nine-panel' }, stones, middle)),
    show(left) {
      stones.forEach((stone, at) => stone.classList.toggle('gone', at < SECONDS - left));
    },
  };
}

export interface Tiles {
  el: HTMLElement;
  /** The letters in the order that they now lie. */
  order(): string;
  /** Sinks the tiles in use, given by their places as dealt. */
  show(used: readonly number[]): void;
  turnOver(): void;
  shuffle(): void;
  /** Lifts the tiles of a word that was accepted, one after another; all nine flash gold. */
  lift(used: readonly number[]): void;
}

export function createTiles(letters: string, onTap: (tile: number) => void): Tiles {
  // A tile turns, lifts and sinks inside its button, which stays still for the next tap.
  const tiles = [...capitals(letters)].map((letter) =>
    h(
      'span',
      { class: 'nine-tile' },
      h('i', { class: 'gilt', 'data-letter': letter }),
      h('b', {}, letter),
    ),
  );
  const keys = tiles.map((tile, at) => tapButton('nine-key', () => onTap(at), tile));
  const el = h(
    'div',
    { class: 'nine-tiles', role: 'group', 'aria-label': copy.letters, translate: 'no' },
    keys,
  );
  return {
    el,
    order: () => el.textContent,
    show(used) {
      tiles.forEach((tile, at) => {
        const letter = tile.textContent;
        tile.classList.toggle('used', used.includes(at));
        keys[at]!.ariaLabel = used.includes(at) ? fill(copy.usedLetter, { letter }) : letter;
      });
    },
    turnOver() {
      tiles.forEach((tile, at) => {
        const timing = { duration: 160, delay: at * 20, fill: 'backwards' } as const;
        animate(tile, { transform: ['scaleX(.05)', 'none'] }, timing);
      });
    },
    shuffle() {
      const before = keys.map((key) => [key.offsetLeft, key.offsetTop] as const);
      el.append(...shuffled(keys, Math.random));
      keys.forEach((key, at) => {
        const [x, y] = before[at]!;
        const from = `translate(${x - key.offsetLeft}px, ${y - key.offsetTop}px)`;
        animate(key, { transform: [from, 'none'] }, { duration: 180, easing: 'ease-out' });
      });
    },
    lift(used) {
      const allNine = used.length === tiles.length;
      used.forEach((tile, at) => {
        const timing = { duration: allNine ? 800 : 220, delay: at * (allNine ? 70 : 25) };
        animate(
          tiles[tile]!,
          { transform: ['none', 'translateY(-7px) scale(1.04)', 'none'] },
          timing,
        );
        if (allNine) animate(tiles[tile]!.firstElementChild!, { opacity: [0, 1, 1, 1, 0] }, timing);
      });
    },
  };
}
