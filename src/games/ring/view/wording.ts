import type { Refusal } from '../../../core/game.ts';
import { plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import { entriesIn } from '../rules/cursor.ts';
import type { Move, Why } from '../rules/moves.ts';
import type { Entry, RingSize } from '../rules/puzzle.ts';
import { EMPTY, hasLimit, isFinished } from '../rules/state.ts';
import type { ClueView, RingView } from '../rules/view.ts';

export const sizeName = (size: RingSize): string => copy[`size${size}`];

export const termsOf = (size: RingSize): string =>
  fill(hasLimit(size) ? copy.termsLimit : copy.terms, { n: size });

export const entryName = ({ number, direction }: Entry): string =>
  fill(copy.entry, { n: number, direction: copy[direction] });

export const seatName = (view: RingView, seat: number): string =>
  view.seats[seat]!.name || copy.you;

/** Letters one by one, for a screen reader. */
export const spelt = (letters: string): string =>
  [...letters].map((one) => (one === EMPTY ? copy.cellEmpty : one.toUpperCase())).join(', ');

/** A clue, or what will uncover it. */
export function clueText(view: RingView, clue: ClueView): string {
  if (typeof clue === 'string') return clue;
  if ('rotations' in clue) return plural(copy.opensRotations, clue.rotations - view.rotations);
  if ('words' in clue) return plural(copy.opensWords, clue.words - view.words);
  const [board, cell] = clue.letter;
  const entry = entriesIn(view.shapes[board]!, view.size).find(({ cells }) =>
    cells.includes(cell),
  )!;
  const n = entry.cells.indexOf(cell) + 1;
  return fill(copy.opensLetter, { n, entry: entryName(entry), board: board + 1 });
}

export function refusalText(view: RingView, { kind }: Refusal, move: Move): string {
  const n = (move.do === 'guess' && view.metas[move.meta]?.cells.length) || 0;
  return fill(copy[kind as Why['kind']] ?? copy.ended, { n });
}

/** What has happened between two views, in short sentences. */
export function newsOf(before: RingView, view: RingView): string[] {
  const locked = view.words - before.words;
  const turn = view.rotations > before.rotations && [
    locked > 0 ? plural(copy.newsLocked, locked) : copy.newsNone,
    ...view.shapes.map(
      (shape, board) =>
        isFinished(shape) &&
        !isFinished(before.shapes[board]!) &&
        fill(copy.newsDone, { n: board + 1 }),
    ),
  ];
  const metas = view.metas.map(({ obtained, letters }, meta) => {
    if (obtained === null || before.metas[meta]!.obtained !== null) return false;
    const word = letters.toUpperCase();
    return obtained === 'tiles' || obtained === view.seat
      ? fill(copy.newsMeta, { word })
      : fill(copy.newsGuess, { name: seatName(view, obtained), word });
  });
  const knockouts = view.seats.map(
    ({ guess, name }, seat) =>
      guess === 'out' &&
      before.seats[seat]!.guess !== 'out' &&
      (seat === view.seat ? copy.wrongGuess : fill(copy.newsOut, { name })),
  );
  const captain = view.captain === view.seat && before.captain !== view.seat && copy.youCaptain;
  return [turn, metas, knockouts, captain].flat().filter((line) => line !== false);
}
