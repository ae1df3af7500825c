import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import { placesRow } from '../../../host/places.ts';
import { publisherLogo, smallPrint } from '../../../host/publisher.ts';
import { buttons, dismissButton, iconButton, linkButton } from '../../../ui/button.ts';
import { isCompact } from '../../../ui/compact.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { HELP } from '../../../ui/icons.ts';
import { keyboardMarkup } from '../../../ui/keyboard-markup.ts';
import { fill } from '../../../ui/text.ts';
import { typingSpot } from '../../../ui/typing-spot.ts';
import playCopy from '../copy/play.json';
import copy from '../copy/today.json';

// Nodes with no behaviour. The build runs these too, and sends the result as the first page.

export const helpLink = (): HTMLElement => iconButton(copy.help, HELP, href('help'));

export const placeLabels = { games: copy.games };

export const todayActions = (): Child => [!isCompact() && placesRow(placeLabels), helpLink()];

/** An empty board above its keyboard. Prepend a `.note` to show it above the board. */
export function playMarkup(length: number, tries: number): HTMLElement {
  const tile = {
    class: 'stone',
    'data-tile': true,
    'data-state': 'empty',
    role: 'img',
    'aria-roledescription': playCopy.tile,
    'aria-label': playCopy.empty,
  };
  const rows = Array.from({ length: tries }, (_, row) =>
    h(
      'div',
      { role: 'group', 'aria-label': fill(playCopy.row, { n: row + 1 }) },
      Array.from({ length }, () => h('div', { class: 'cell' }, h('div', tile))),
    ),
  );
  const grid = h(
    'div',
    { 'data-board': true, role: 'group', 'aria-label': playCopy.board, translate: 'no' },
    rows,
  );
  const board = withVars(h('div', { class: 'board' }, h('div', {}, grid)), { length, tries });
  return h('div', { class: 'play' }, typingSpot(), board, keyboardMarkup(brand.language.keyboard));
}

/** How many letters of the game's name must fit on a line. */
export function nameWidth(): number {
  const longestWord = Math.max(...brand.name.split(' ').map((word) => word.length));
  return Math.max(7, longestWord, brand.name.length / 1.8);
}

function coverMarkup(): HTMLElement {
  return h(
    'div',
    { class: 'cover' },
    h('div', { class: 'cover-art' }, publisherLogo()),
    h(
      'div',
      { class: 'cover-text' },
      withVars(h('h1', { tabindex: -1, translate: 'no' }, brand.name), { letters: nameWidth() }),
      h('p', {}, brand.tagline),
      h('p', { class: 'cover-date' }, h('b'), h('span')),
      buttons(
        h('button', { class: 'button primary' }, copy.play),
        linkButton(copy.help, href('help')),
      ),
      placesRow(placeLabels),
      smallPrint(),
    ),
  );
}

/** The aim of the game, and what each of the three tiles means. */
export function keyMarkup(): HTMLElement {
  const meanings = { set: copy.keySet, near: copy.keyNear, out: copy.keyOut };
  const items = (['set', 'near', 'out'] as const).map((mark) =>
    h(
      'li',
      {},
      h('i', { class: 'stone', 'data-state': mark }),
      h('span', {}, h('b', {}, playCopy[mark]), ' ', meanings[mark]),
    ),
  );
  return h(
    'div',
    { class: 'note first-visit' },
    h('p', {}, copy.firstVisit),
    h('ul', {}, items),
    dismissButton(),
  );
}

/** Today's cover and board, with the key for a first visit. */
export function todayMarkup(tries = brand.tries): HTMLElement[] {
  const play = playMarkup(brand.wordLength, tries);
  play.prepend(keyMarkup());
  return [coverMarkup(), play];
}
