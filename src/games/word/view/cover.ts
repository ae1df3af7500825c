import { brand } from 'virtual:brand';
import { h, withVars } from '../../../ui/dom.ts';
import { networkIsFree } from '../../../ui/loading.ts';
import copy from '../copy/today.json';
import './cover.css';

export function createCover(date: string, number: string, onPlay: () => void): HTMLElement {
  const art = h('div', { class: 'cover-art' });
  const longestWord = Math.max(...brand.name.split(' ').map((word) => word.length));
  const el = h(
    'div',
    { class: 'cover' },
    art,
    h(
      'div',
      { class: 'cover-text' },
      withVars(h('h1', { tabindex: -1, translate: 'no' }, brand.name), {
        letters: Math.max(7, longestWord, brand.name.length / 1.8),
      }),
      h('p', {}, brand.tagline),
      h('p', { class: 'cover-date' }, h('b', {}, number), h('span', {}, date)),
      h(
        'div',
        { class: 'buttons' },
        h('button', { class: 'button primary', onclick: onPlay }, copy.play),
        h('a', { class: 'button', href: '#/help' }, copy.help),
      ),
    ),
  );
  void networkIsFree.then(async () => {
    // Each picture has a plain fallback, so a failure needs no message.
    const pictures = await import('./pictures.ts').catch(() => {});
    if (el.isConnected) pictures?.dressCover(el, art);
  });
  return el;
}
