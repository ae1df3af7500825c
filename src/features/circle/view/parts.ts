import { href } from '../../../core/address.ts';
import { flairTag } from '../../../host/flair.ts';
import { settings } from '../../../store/settings.ts';
import { button, buttons, iconButton } from '../../../ui/button.ts';
import { soft, tag } from '../../../ui/controls.ts';
import { h, withVars, type Child } from '../../../ui/dom.ts';
import { formatNumber } from '../../../ui/format.ts';
import { BACK, FORWARD } from '../../../ui/icons.ts';
import { announce } from '../../../ui/messages.ts';
import copy from '../copy/circle.json';
import { UNNAMED, type Group, type Page, type Path } from '../group.ts';
import { nameResolver } from '../rules/keys.ts';
import './circle.css';
import { initials } from './phrases.ts';

export const PLUS = 'M12 5v14M5 12h14';

export const address = (...path: Path): string => href('circle', ...path);

/** Set apart, so that a name in another direction does not reorder the words round it. */
export const nameText = (name: string): HTMLElement => h('bdi', { translate: 'no' }, name);

export const tinted = <E extends HTMLElement | SVGElement>(
  { tints }: Group,
  player: string,
  el: E,
): E => withVars(el, { tint: `var(${tints.get(player) ?? '--band-settings'})` });

export const playerStone = (group: Group, player: string): HTMLElement =>
  tinted(group, player, h('i', { class: 'player-stone', 'aria-hidden': 'true' }, initials(player)));

function flairOf({ circle, ledger, live }: Group, player: string): Child {
  const wearer =
    player === ledger.me
      ? settings.get()
      : live?.members.find(({ name }) => nameResolver(circle)(name) === player);
  return flairTag(wearer?.title ?? '', wearer?.stars ?? '');
}

export const playerLink = (group: Group, player: string): Child => [
  h('a', { class: 'player-link', href: address('player', player) }, nameText(player)),
  player === group.ledger.me && player !== UNNAMED && [' ', tag(copy.you)],
  FEATURES.shop && flairOf(group, player),
];

export const playerCell = (group: Group, player: string, ...content: Child[]): HTMLElement =>
  h('div', { class: 'player-cell' }, playerStone(group, player), h('div', {}, content));

/** A button of a list's row, whose spoken name says which row. */
export const rowButton = (label: string, row: string, onclick: () => unknown): HTMLElement =>
  button(label, onclick, 'small', { 'aria-label': `${label}: ${row}` });

/** A card that brings its own heading. */
export const panel = (look: string, ...content: Child[]): HTMLElement =>
  h('section', { class: `card ${look}` }, content);

export const columns = (...content: Child[]): HTMLElement =>
  h('div', { class: 'circle-columns' }, content);

export const question = (text: Child, ...answers: Child[]): HTMLElement =>
  h('div', { class: 'circle-question' }, h('div', {}, text), buttons(answers));

export const rankMark = (rank: number): HTMLElement =>
  h('b', { class: rank === 1 ? 'rank-mark first' : 'rank-mark' }, formatNumber(rank));

type Arrow = [label: string, to: Path | false | undefined];

/** A card's heading between buttons for the period before and the one after. */
export function stepper(
  { show }: Page,
  title: string,
  detail: string,
  back: Arrow,
  forward: Arrow,
): HTMLElement {
  const arrow = ([label, to]: Arrow, shape: string): HTMLElement => {
    const control = iconButton(label, shape, async () => {
      if (!to) return;
      await show(...to);
      announce(document.querySelector('.stepper h2')?.textContent ?? '');
    });
    control.setAttribute('aria-disabled', String(!to));
    return control;
  };
  const heading = h('div', {}, h('h2', {}, title), soft(detail));
  return h('div', { class: 'stepper' }, arrow(back, BACK), heading, arrow(forward, FORWARD));
}
