import { h, withVars } from '../../../ui/dom.ts';
import { animate } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/cross-purposes-working.json';
import { deviceOf, isSignal, piecesOf, type Clue, type Piece } from '../rules/clue.ts';
import { workingOf } from '../rules/working.ts';
import { clueLine, partOf } from './clue.ts';

const STEP_MS = 110;

function meaningOf({ role, letters }: Piece, answer: string): string {
  if (isSignal(role)) return copy[role];
  const word = (role === 'def' ? answer : letters).toUpperCase();
  return fill(role === 'def' ? copy.def : role === 'as' ? copy.as : copy.means, { word });
}

/** Each stone of the answer sets out from the letter of the clue that it came from. */
function travel(from: HTMLElement | undefined, to: HTMLElement, place: number): void {
  const [start, end] = [from?.getBoundingClientRect(), to.getBoundingClientRect()];
  const [x, y] = start ? [start.x - end.x, start.y - end.y] : [0, -24];
  const scale = start ? start.width / end.width : 1;
  animate(
    to,
    [
      { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: 0 },
      { opacity: 1, offset: 0.15 },
      { transform: 'translateY(3px) scale(1.04, 0.94)', offset: 0.85 },
      { transform: 'none' },
    ],
    { duration: 620, delay: 350 + place * STEP_MS, easing: 'ease-in-out', fill: 'backwards' },
  );
}

/** The clue's letters above the answer that they make. */
export function workingPicture(clue: Clue, isMoving = false): HTMLElement {
  const stones = workingOf(clue) ?? [];
  const material = stones.map(({ letter, place, piece }, at) =>
    h(
      'i',
      { class: place < 0 && 'spare', 'data-gap': at > 0 && stones[at - 1]!.piece !== piece },
      letter,
    ),
  );
  const answer = [...clue.answer].map((letter) =>
    h('b', { class: 'stone', 'data-state': 'set' }, letter),
  );
  const sourceOf = (place: number): HTMLElement | undefined =>
    material[stones.findIndex((stone) => stone.place === place)];
  if (isMoving)
    requestAnimationFrame(() => answer.forEach((el, place) => travel(sourceOf(place), el, place)));
  return h(
    'div',
    {
      class: 'cryptic-working',
      role: 'img',
      'aria-label': fill(copy.answer, { word: clue.answer.toUpperCase() }),
      translate: 'no',
    },
    stones.length > 0 &&
      withVars(h('div', { class: 'cryptic-material' }, material), { count: stones.length + 1 }),
    withVars(h('div', { class: 'cryptic-slots' }, answer), { count: answer.length }),
  );
}

/** The clue taken apart, piece by piece. */
export function explanation(clue: Clue): HTMLElement {
  const pieces = piecesOf(clue.parse);
  const row = (piece: Piece): HTMLElement =>
    h(
      'li',
      {},
      h('mark', { 'data-part': partOf(piece), lang: 'en', translate: 'no' }, piece.text),
      ` ${meaningOf(piece, clue.answer)}`,
    );
  return h(
    'div',
    { class: 'cryptic-parse', 'data-device': deviceOf(pieces) },
    clueLine(clue, ['definition', 'signal', 'material']),
    h('ul', {}, pieces.filter(partOf).map(row)),
  );
}
