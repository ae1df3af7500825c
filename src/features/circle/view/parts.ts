import { button } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { BACK, FORWARD, icon } from '../../../ui/icons.ts';
import { announce } from '../../../ui/messages.ts';
import copy from '../copy/circle.json';
import { UNNAMED, type Group } from '../group.ts';
import './circle.css';
import { initials } from './phrases.ts';

export const PLUS = 'M12 5v14M5 12h14';

export const address = (path = ''): string => (path ? `#/circle/${path}` : '#/circle');

export const playerPath = (name: string): string => `player/${encodeURIComponent(name)}`;

export const tinted = <E extends HTMLElement | SVGElement>(
  { tints }: Group,
  player: string,
  el: E,
): E => withVars(el, { tint: `var(${tints.get(player) ?? '--band-settings'})` });

export const playerStone = (group: Group, player: string): HTMLElement =>
  tinted(group, player, h('i', { class: 'player-stone', 'aria-hidden': 'true' }, initials(player)));

export const playerLink = ({ ledger }: Group, player: string): Child => [
  h(
    'a',
    { class: 'player-link', href: address(playerPath(player)) },
    h('bdi', { translate: 'no' }, player),
  ),
  player === ledger.me && player !== UNNAMED && [' ', h('span', { class: 'tag' }, copy.you)],
];

export const rankMark = (rank: number): HTMLElement =>
  h('b', { class: rank === 1 ? 'rank-mark first' : 'rank-mark' }, formatNumber(rank));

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

export interface Step {
  label: string;
  go: false | undefined | (() => Promise<void>);
}

/** A card's heading between buttons for the period before and the one after. */
export function stepper(title: string, detail: string, back: Step, forward: Step): HTMLElement {
  const arrow = ({ label, go }: Step, path: string): HTMLElement => {
    const onclick = async (): Promise<void> => {
      if (!go) return;
      await go();
      announce(document.querySelector('.stepper h2')?.textContent ?? '');
    };
    const props = { class: 'icon-button', 'aria-label': label, 'aria-disabled': String(!go) };
    return h('button', { ...props, onclick }, icon(path));
  };
  const heading = h('div', {}, h('h2', {}, title), soft(detail));
  return h('div', { class: 'stepper' }, arrow(back, BACK), heading, arrow(forward, FORWARD));
}
