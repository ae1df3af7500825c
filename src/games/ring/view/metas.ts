import { button, buttons } from '../../../ui/button.ts';
import { field, soft, tag } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { errorLine, form, submit } from '../../../ui/form.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import { EMPTY, LOCKED } from '../rules/state.ts';
import type { MetaView, RingView } from '../rules/view.ts';
import { follow, whenChanged, type Live } from './live.ts';
import { refusalText, spelt } from './wording.ts';

/** A word as round stones. `pencilled` has letters that are not confirmed, and `at` is picked out. */
export function wordStones(letters: string, pencilled = '', at = -1): HTMLElement {
  const stone = (letter: string, n: number): HTMLElement => {
    const shown = letter === EMPTY ? (pencilled[n] ?? EMPTY) : letter;
    const look = [letter !== EMPTY && 'right', n === at && 'here'].filter(Boolean).join(' ');
    return h('i', { class: look }, shown !== EMPTY && shown !== LOCKED && shown);
  };
  const label = letters.includes(EMPTY) ? spelt(letters) : letters;
  const props = { class: 'ring-word', role: 'img', translate: 'no' };
  return h(
    'span',
    { ...props, 'aria-label': label.replaceAll(LOCKED, `${copy.cellLocked} `) },
    [...letters].map(stone),
  );
}

/** A meta word as the player knows it, with what they have pencilled on their own board. */
export function metaStones(
  { held }: RingView,
  { letters, cells }: MetaView,
  cell = -1,
): HTMLElement {
  const isHeld = (board: number): boolean => board === held?.index;
  const pencilled = cells
    .map(([board, at]) => (isHeld(board) ? held!.letters[at] : EMPTY))
    .join('');
  const here = cells.findIndex(([board, at]) => isHeld(board) && at === cell);
  return wordStones(letters, pencilled, here);
}

export const obtainedIn = ({ metas }: RingView): number =>
  metas.filter(({ obtained }) => obtained !== null).length;

function guessTerms({ seats, seat }: RingView): string {
  const { guess } = seats[seat]!;
  if (guess !== 'open') return guess === 'used' ? copy.guessUsed : copy.knockedOut;
  return seats.length > 1 ? copy.guessOnce : copy.guessAlone;
}

function askGuess(live: Live, meta: number): void {
  const input = h('input', {
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    maxlength: 20,
    lang: 'en',
  });
  const error = errorLine();
  async function send(): Promise<void> {
    const word = input.value.trim().toLowerCase();
    if (!/^[a-z]{1,20}$/.test(word)) return setChildren(error, copy.onlyLetters);
    const move = { do: 'guess', meta, word } as const;
    const refusal = await live.send(move);
    if (refusal) setChildren(error, refusalText(live.view, refusal, move));
    else sheet.close();
  }
  const sheet = openSheet(
    fill(copy.meta, { n: meta + 1 }),
    metaStones(live.view, live.view.metas[meta]!),
    form(
      send,
      field(copy.yourGuess, input, guessTerms(live.view)),
      error,
      buttons(submit(copy.guess)),
    ),
  );
  input.focus();
}

/** Every meta word, with a way to guess it. `onGuess` is called before the question is put. */
export function metaList(live: Live, signal: AbortSignal, onGuess?: () => void): HTMLElement {
  const el = h('div', { class: 'ring-metas' });
  const stones = live.view.metas.map(() => h('span'));
  function wayTo({ obtained }: MetaView, meta: number): Child {
    if (obtained !== null) return tag(obtained === 'tiles' ? copy.byTiles : copy.byGuess);
    const ask = (): void => {
      onGuess?.();
      askGuess(live, meta);
    };
    const label = { 'aria-label': fill(copy.guessMeta, { n: meta + 1 }) };
    const { seats, seat } = live.view;
    return seats[seat]!.guess === 'open' && button(copy.guess, ask, 'small', label);
  }
  const drawRows = whenChanged(() => {
    const rows = live.view.metas.map((meta, at) => h('li', {}, stones[at], wayTo(meta, at)));
    setChildren(el, soft(guessTerms(live.view)), h('ol', {}, rows));
  });
  const drawStones = whenChanged(() =>
    live.view.metas.forEach((meta, at) => setChildren(stones[at]!, metaStones(live.view, meta))),
  );
  follow(live, signal, (view) => {
    drawRows([obtainedIn(view), view.seats[view.seat]!.guess]);
    drawStones([obtainedIn(view), view.rotations, view.held!.letters]);
  });
  return el;
}
