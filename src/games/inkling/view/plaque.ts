import { h, withVars } from '../../../ui/dom.ts';
import { fill, upper } from '../../../ui/text.ts';
import copy from '../copy/inkling.json';
import type { Forbidden } from '../rules/check.ts';

/** The word in stones, over the words that may not be used. */
export function plaque({ word, blocked }: Forbidden): HTMLElement {
  const stones = [...upper(word)].map((letter) =>
    h('i', { class: 'stone', 'data-state': 'set' }, letter),
  );
  const row = h('span', { 'aria-hidden': 'true', translate: 'no' }, stones);
  return h(
    'header',
    { class: 'inkling-plaque', lang: 'en' },
    h(
      'p',
      { class: 'inkling-word', 'data-word': word },
      h('span', { class: 'sr-only' }, fill(copy.word, { word })),
      withVars(row, { letters: word.length }),
    ),
    h(
      'ul',
      { class: 'inkling-blocked', 'aria-label': copy.blocked, translate: 'no' },
      blocked.map((each) => h('li', { 'data-blocked': each }, each)),
    ),
  );
}

/** Lights the word that a clue has run into, or none. */
export function markCulprit(el: HTMLElement, word?: string): void {
  for (const item of el.querySelectorAll<HTMLElement>('[data-blocked]'))
    item.classList.toggle('culprit', item.dataset.blocked === word);
}
