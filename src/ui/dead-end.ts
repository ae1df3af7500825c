import { href } from '../core/address.ts';
import { buttons, linkButton } from './button.ts';
import copy from './copy/ui.json';
import { h, type Child } from './dom.ts';

/** A page that says why there is nothing here, with the way home and any other ways on. */
export const deadEnd = (text: string, ...waysOn: Child[]): HTMLElement =>
  h(
    'div',
    { class: 'dead-end' },
    h(
      'div',
      { class: 'lost-stones', 'aria-hidden': 'true' },
      ['set', 'near', 'out'].map((state) => h('i', { class: 'stone', 'data-state': state })),
    ),
    h('p', { role: 'alert' }, text),
    buttons(linkButton(copy.home, href(), 'primary'), waysOn),
  );
