import { shuffled } from '../../../core/random.ts';
import { h, withVars } from '../../../ui/dom.ts';
import { animate } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import { capitals, tapButton } from '../../hunt/word-pad.ts';
import copy from '../copy/spellbound.json';
import './hive.css';

/** The centre, then clockwise from the top, in cells across and down. */
const PLACES = [
  [0, 0],
  [0, -1],
  [1, -0.5],
  [1, 0.5],
  [0, 1],
  [-1, 0.5],
  [-1, -0.5],
] as const;
const TURN_MS = 900;

export interface Hive {
  el: HTMLElement;
  press(letter: string): void;
  shuffle(): void;
  /** Turns each stone to gold and back, in the order that a pangram uses them. */
  gild(word: string): void;
}

export function createHive(letters: string, onLetter: (letter: string) => void): Hive {
  let order = [...letters];
  // A stone turns and sinks inside its button, which stays still for the next tap.
  const stones = PLACES.map(() =>
    h('span', { class: 'hive-stone' }, h('i', { class: 'gilt' }), h('b')),
  );
  const cells = PLACES.map(([x, y], at) =>
    withVars(
      tapButton(at ? 'hive-cell' : 'hive-cell centre', () => onLetter(order[at]!), stones[at]),
      { x, y },
    ),
  );
  const stoneOf = (letter: string): HTMLElement | undefined => stones[order.indexOf(letter)];

  function draw(): void {
    stones.forEach((stone, at) => {
      const letter = capitals(order[at]!);
      stone.lastElementChild!.textContent = letter;
      stone.firstElementChild!.setAttribute('data-letter', letter);
      cells[at]!.ariaLabel = at ? letter : fill(copy.centreLetter, { letter });
    });
  }
  draw();

  return {
    el: h(
      'div',
      { class: 'hive', role: 'group', 'aria-label': copy.letters, translate: 'no' },
      cells,
    ),
    press(letter) {
      const stone = stoneOf(letter);
      if (stone) animate(stone, { transform: ['scale(.86)', 'none'] }, 160);
    },
    shuffle() {
      const before = order.join('');
      while (order.join('') === before)
        order = [order[0]!, ...shuffled(order.slice(1), Math.random)];
      draw();
      stones.slice(1).forEach((stone, at) => {
        const timing = { duration: 200, delay: at * 25, fill: 'backwards' } as const;
        animate(stone, { transform: ['scaleX(.1)', 'none'] }, timing);
      });
    },
    gild(word) {
      [...new Set(word)].forEach((letter, at) => {
        const stone = stoneOf(letter)!;
        const timing = { duration: TURN_MS, delay: at * 70 };
        const edgeOn = 'translateY(-9px) scaleX(.05)';
        const transform = ['none', edgeOn, 'scale(1.06)', 'none', 'none', edgeOn, 'none'];
        animate(stone, { transform, offset: [0, 0.14, 0.28, 0.36, 0.72, 0.86, 1] }, timing);
        const gold = { opacity: [0, 0, 1, 1, 0, 0], offset: [0, 0.14, 0.14, 0.86, 0.86, 1] };
        animate(stone.firstElementChild!, gold, timing);
      });
    },
  };
}
