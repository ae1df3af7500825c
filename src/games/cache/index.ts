import { eventScreen } from '../../host/event.ts';
import { ruleList } from '../../host/frame.ts';
import { button } from '../../ui/button.ts';
import { soft } from '../../ui/controls.ts';
import { h, setChildren, withVars, type Child } from '../../ui/dom.ts';
import { feedback } from '../../ui/feedback.ts';
import { plural } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import { warn } from '../../ui/messages.ts';
import { fill } from '../../ui/text.ts';
import './cache.css';
import copy from './copy/cache.json';
import entry from './entry.ts';
import {
  ACROSS,
  CELLS,
  DAYS,
  markOf,
  POINTS,
  stoneOf,
  worthOf,
  type Move,
  type Puzzle,
} from './rules/game.ts';

const STONES = ['set', 'near', 'out'] as const;
const MARKS = [
  ['circle', 'M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0'],
  ['peak', 'M4 19 12 5l8 14z'],
  ['cross', 'M6 6l12 12M18 6 6 18'],
] as const;
const SQUARES = ['🟦', '🟧', '⬛'];

const nameOf = (piece: number): string =>
  `${copy[STONES[stoneOf(piece)]!]} ${copy[MARKS[markOf(piece)]![0]]}`;
const placeOf = (cell: number): string =>
  fill(copy.place, { row: 1 + Math.floor(cell / ACROSS), column: 1 + (cell % ACROSS) });

const pieceStone = (piece: number, label = nameOf(piece)): HTMLElement =>
  h(
    'span',
    {
      class: 'stone cache-piece',
      'data-state': STONES[stoneOf(piece)],
      role: 'img',
      'aria-label': label,
    },
    icon(MARKS[markOf(piece)]![1]),
  );

/** The door, with what has been laid in it. `gap` fills each of its other cells. */
function door(laid: readonly Move[], gap: (cell: number) => HTMLElement): HTMLElement {
  const cells = CELLS.map((cell) => {
    const move = laid.find((each) => each.cell === cell);
    const el = move ? pieceStone(move.piece, `${placeOf(cell)}: ${nameOf(move.piece)}`) : gap(cell);
    el.classList.toggle('is-latest', !!move && move === laid.at(-1));
    return withVars(el, { place: `${1 + Math.floor(cell / ACROSS)} / ${1 + (cell % ACROSS)}` });
  });
  return h('div', { class: 'cache-door', role: 'group', 'aria-label': copy.door }, cells);
}

function board(puzzle: Puzzle, play: (move: Move) => void): Child {
  let piece = puzzle.offered[0]!;
  let cell: number | undefined;
  const gaps = new Map<number, HTMLElement>();
  const lay = button(
    '',
    () => (cell === undefined ? warn(copy.choosePlace) : play({ piece, cell })),
    'primary game-start',
  );

  function update(): void {
    offers.forEach((offer, at) => (offer.ariaPressed = String(puzzle.offered[at] === piece)));
    for (const [place, gap] of gaps) {
      const worth = worthOf(puzzle, { piece, cell: place });
      gap.ariaPressed = String(place === cell);
      gap.ariaLabel = `${placeOf(place)}: ${plural(copy.points, worth)}`;
      setChildren(gap, place === cell ? pieceStone(piece) : worth);
    }
    lay.textContent =
      cell === undefined
        ? copy.choosePlace
        : fill(copy.lay, { n: worthOf(puzzle, { piece, cell }) });
  }

  function chooser(look: string, choose: () => unknown, content?: Child): HTMLElement {
    const onclick = (): void => {
      choose();
      feedback('key');
      update();
    };
    return h('button', { class: look, onclick }, content);
  }

  const offers = puzzle.offered.map((each) =>
    chooser('cache-offer', () => (piece = each), pieceStone(each)),
  );
  const vault = door(puzzle.laid, (place) =>
    gaps
      .set(
        place,
        chooser('cache-gap', () => (cell = place)),
      )
      .get(place)!,
  );
  update();
  return h(
    'div',
    { class: 'cache' },
    h('div', { class: 'cache-offers', role: 'group', 'aria-label': copy.offers }, offers),
    vault,
    lay,
  );
}

export default eventScreen(entry, {
  board,
  refusals: copy,
  help: () =>
    ruleList(copy.helpAim, fill(copy.helpScore, POINTS), copy.helpMissed, copy.helpCircle),
  result({ puzzle, played: { move, score } }, fresh) {
    const laid = [...puzzle.laid, move];
    const picture = door(laid, () => h('span', { class: 'cache-gap' }));
    picture.classList.toggle('laying', fresh);
    const progress =
      laid.length === DAYS ? copy.whole : fill(copy.progress, { n: laid.length, of: DAYS });
    const square = (cell: number): string => {
      const there = laid.find((each) => each.cell === cell);
      return (
        (there ? SQUARES[stoneOf(there.piece)]! : '⬜') + (cell % ACROSS === ACROSS - 1 ? '\n' : '')
      );
    };
    return {
      picture,
      headline: plural(copy.points, score),
      summary: soft(progress),
      share: () => ({
        symbols: [...Array(ACROSS ** 2).keys()].map(square).join('').trim(),
        words: progress,
      }),
    };
  },
});
