import { button } from '../../../ui/button.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { numberCell, tableHead } from '../../../ui/table.ts';
import copy from '../copy/circle.json';

/** Fills `list` a page at a time, and gives the button that shows the next page. */
export function paged<T>(
  list: HTMLElement,
  items: readonly T[],
  size: number,
  draw: (item: T) => Node,
): HTMLElement {
  let shown = 0;
  const addPage = (count: number): Node[] => {
    const nodes = items.slice(shown, (shown += count)).map((item) => draw(item));
    list.append(...nodes);
    more.textContent = plural(copy.showMore, Math.max(0, Math.min(items.length - shown, 5 * size)));
    more.hidden = shown >= items.length;
    return nodes;
  };
  const more = button(
    '',
    () => {
      const first = addPage(5 * size)[0] as HTMLElement;
      first.tabIndex = -1;
      first.focus();
    },
    'small',
  );
  addPage(size);
  return more;
}

export function pagedList<T>(items: readonly T[], size: number, draw: (item: T) => Node): Child {
  const list = h('ul', { class: 'rows' });
  return [list, paged(list, items, size, draw)];
}

/** A row that has a heading and then figures. */
export const figureRow = (heading: Child, ...figures: Child[]): HTMLElement =>
  h('tr', {}, h('th', { scope: 'row' }, heading), figures.map(numberCell));

/** A table that shows `size` rows at first. Its columns from `numbersFrom` on hold figures. */
export function pagedTable<T>(
  labels: Child[],
  items: readonly T[],
  draw: (item: T) => Node,
  { size = Infinity, look = '', numbersFrom = 1 } = {},
): Child {
  const body = h('tbody');
  const more = paged(body, items, size, draw);
  return [h('table', { class: `table ${look}` }, tableHead(labels, numbersFrom), body), more];
}
