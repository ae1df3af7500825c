import copy from './copy/ui.json';
import { h } from './dom.ts';

/**
 * A stop for the focus, put just before a board. A screen reader keeps letter keys for moving about
 * a page, and lets them through in a text box. A real field would open a phone's own keyboard.
 */
export const typingSpot = (about?: string): HTMLElement =>
  h(
    'div',
    // Outside an application, Orca ignores a focus that comes from a button which has just gone.
    { class: 'sr-only typing-spot', role: 'application' },
    h('div', {
      role: 'textbox',
      tabindex: 0,
      'aria-label': copy.typeHere,
      'aria-description': about,
    }),
  );

export function focusTypingSpot(): void {
  document.querySelector<HTMLElement>('.typing-spot > *')?.focus({ preventScroll: true });
}
