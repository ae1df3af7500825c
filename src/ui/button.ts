import copy from './copy/ui.json';
import { h, type Child, type Props } from './dom.ts';
import { CLOSE, icon } from './icons.ts';

/** Ignores further calls while an earlier one is still at work, so that two taps are one action. */
export function oneAtATime(action: () => unknown): () => Promise<void> {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    const work = action();
    isBusy = work instanceof Promise;
    if (isBusy) await (work as Promise<unknown>).finally(() => (isBusy = false));
  };
}

/** `look` is any of `primary`, `small` and `danger`. */
export const button = (
  label: Child,
  onclick: () => unknown,
  look = '',
  props: Props = {},
): HTMLButtonElement =>
  h(
    'button',
    { type: 'button', class: `button ${look}`, onclick: oneAtATime(onclick), ...props },
    label,
  );

export const linkButton = (label: Child, href: string, look = ''): HTMLAnchorElement =>
  h('a', { class: `button ${look}`, href }, label);

/** An icon alone, which goes to an address or calls a function. */
export function iconButton(
  label: string,
  path: string,
  action?: string | (() => unknown),
): HTMLElement {
  const props = { class: 'icon-button', 'aria-label': label, title: label };
  return typeof action === 'string'
    ? h('a', { ...props, href: action }, icon(path))
    : h('button', { ...props, type: 'button', onclick: action && oneAtATime(action) }, icon(path));
}

export const buttons = (...controls: Child[]): HTMLElement =>
  h('div', { class: 'buttons' }, controls);

export const dismissButton = (onclick?: () => void): HTMLElement =>
  iconButton(copy.dismiss, CLOSE, onclick);
