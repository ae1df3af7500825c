import { h } from '../ui/dom.ts';

/** With no tabs, Today's band leads to the screens that a player cannot do without. */
export const tabShortcuts = (): HTMLElement[] =>
  ['stats', 'settings'].map((name) => {
    const tab = document.querySelector<HTMLAnchorElement>(`[data-tab=${name}]`)!;
    const label = tab.textContent;
    return h(
      'a',
      { class: 'icon-button', href: tab.hash, 'aria-label': label, title: label },
      tab.firstChild!.cloneNode(true),
    );
  });
