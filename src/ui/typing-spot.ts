import copy from './copy/ui.json';
import { h } from './dom.ts';

/**
 * A stop for the focus, put just before a board. A screen reader keeps letter keys for moving about
 * a page, and lets them through only inside an application. The board stays outside, to be read.
 */
export const typingSpot = (): HTMLElement =>
  h('div', {
    class: 'sr-only typing-spot',
    role: 'application',
    tabindex: 0,
    'aria-label': copy.typeHere,
  });
