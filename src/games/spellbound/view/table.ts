import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { WORD_ATTRIBUTES } from '../../hunt/word-pad.ts';
import copy from '../copy/spellbound.json';
import type { Play } from '../game.ts';
import { createRosette } from './rosette.ts';
import { foundWords, haulOf, type Haul } from './word-lists.ts';

/** Where the table gets a player's words, and their share of the board's points. */
export interface TableSource {
  haul(): Haul;
  share(): number;
  watch(listener: (here: boolean) => void): void;
}

export const gameTable = (
  play: Play,
  status: Child,
  tools: Child,
  board: HTMLElement,
): HTMLElement =>
  layTable(
    {
      haul: () => haulOf(play.state),
      share: () => play.round.score / play.round.outOf,
      watch: play.watch,
    },
    status,
    tools,
    board,
  );

/** Lays a round out. The words found are a strip on a phone, and a column on a wide screen. */
export function layTable(
  source: TableSource,
  status: Child,
  tools: Child,
  board: HTMLElement,
): HTMLElement {
  const [count, latest] = [h('b'), h('span', WORD_ATTRIBUTES)];
  const onclick = (): unknown => openSheet(copy.yourWords, foundWords(source.haul()));
  const strip = h(
    'button',
    { class: 'spell-strip', 'aria-haspopup': 'dialog', onclick },
    count,
    ' ',
    latest,
  );
  const rosette = createRosette();
  const list = h('div', { class: 'stack' });

  function update(here: boolean): void {
    const { found } = source.haul();
    count.textContent = plural(copy.words, found.length);
    latest.textContent = found.slice(-4).reverse().join(' ');
    setChildren(list, foundWords(source.haul()));
    rosette.lay(source.share(), here);
  }
  update(false);
  source.watch(update);

  return h(
    'div',
    { class: 'spell-table' },
    h(
      'div',
      { class: 'spell-main' },
      status,
      h('div', { class: 'spell-tools' }, strip, tools),
      board,
    ),
    h(
      'section',
      { class: 'card spell-side' },
      rosette.el,
      h('h2', { class: 'sr-only' }, copy.yourWords),
      list,
    ),
  );
}
