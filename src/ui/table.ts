import { soft } from './controls.ts';
import { h, type Child } from './dom.ts';
import { formatNumber } from './format.ts';

/** A header row. The columns from `numbersFrom` on hold figures. */
export const tableHead = (labels: Child[], numbersFrom = 1): HTMLElement =>
  h(
    'thead',
    {},
    h(
      'tr',
      {},
      labels.map((label, n) =>
        h('th', { scope: 'col', class: n >= numbersFrom && 'number' }, label),
      ),
    ),
  );

export const numberCell = (value: Child): HTMLElement =>
  h('td', { class: 'number' }, typeof value === 'number' ? formatNumber(value) : value);

export const listRow = (title: Child, detail: Child, ...controls: Child[]): HTMLElement =>
  h('li', {}, h('div', { class: 'row-text' }, h('p', {}, title), detail && soft(detail)), controls);
