import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { WORD_ATTRIBUTES } from '../../hunt/word-pad.ts';
import copy from '../copy/spellbound.json';
import type { Play } from '../game.ts';
import { answersAmong } from '../rules/game.ts';
import { createRosette } from './rosette.ts';
import { foundWords } from './word-lists.ts';

/** Lays a round out. The words found are a strip on a phone, and a column on a wide screen. */
export function gameTable(
  play: Play,
  status: Child,
  tools: Child,
  board: HTMLElement,
): HTMLElement {
  const [count, latest] = [h('b'), h('span', WORD_ATTRIBUTES)];
  const onclick = (): unknown => openSheet(copy.yourWords, foundWords(play.state));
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
    const { finds, puzzle } = play.state;
    const found = answersAmong(finds, puzzle);
    count.textContent = plural(copy.words, found.length);
    latest.textContent = found.slice(-4).reverse().join(' ');
    setChildren(list, foundWords(play.state));
    rosette.lay(play.round.score / play.round.outOf, here);
  }
  update(false);
  play.watch(update);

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
