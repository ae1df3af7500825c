import { card } from '../../ui/controls.ts';
import { h, type Child } from '../../ui/dom.ts';
import { icon } from '../../ui/icons.ts';
import copy from './copy/history.json';

const STONES = {
  carry: ['near', 'M4 19h5v-5h5V9h6V4'],
  backup: ['set', 'M12 4v10m-4-4 4 4 4-4M5 19h14'],
  move: ['near', 'M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4'],
  paste: ['near', 'M9 4h6v4H9zM9 6H6v14h12V6h-3'],
  spreadsheet: ['set', 'M4 5h16v14H4zm0 5h16M10 5v14'],
  added: ['set', 'M5 12l5 5 9-10'],
} as const;

type Topic = keyof typeof STONES;

export function stone(topic: Topic): HTMLElement {
  const [state, path] = STONES[topic];
  return h('i', { class: 'stone topic', 'data-state': state, 'aria-hidden': 'true' }, icon(path));
}

/** A card with its topic's stone beside the title. */
export function stoneCard(topic: Topic, ...content: Child[]): HTMLElement {
  const el = card(copy[topic], content);
  el.firstElementChild!.prepend(stone(topic));
  return el;
}
