import { brand } from 'virtual:brand';
import { h, setAttribute, setChildren, withVars } from '../ui/dom.ts';
import { icon } from '../ui/icons.ts';
import { messageRegions } from '../ui/messages.ts';
import type { ScreenContext } from '../ui/screen.ts';
import copy from './copy/shell.json';
import { TABS, type Tab } from './routes.ts';
import './shell.css';

type Frame = Pick<ScreenContext, 'root' | 'setHeading' | 'setBand' | 'setActions'>;

export interface Shell {
  /** Clears the page for a screen. Its handles go dead when `signal` aborts. */
  newScreen(tab: Tab | undefined, signal: AbortSignal): Frame;
  focusHeading(): void;
}

const tabIcons: Record<Tab, string> = {
  today: 'M4 4h16v16H4zm8 4 4 4-4 4-4-4z',
  practice: 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5',
  stats: 'M5 20v-8m7 8V4m7 16V9',
  create: 'M4 4h16v16H4zm8 4v8m-4-4h8',
  settings: 'M3 7h9m6 0h3M3 17h3m6 0h9M12 4h6v6h-6zM6 14h6v6H6z',
};

export function createShell(): Shell {
  const heading = h('h1', { tabindex: -1 });
  const detail = h('p');
  const actions = h('div', { class: 'band-actions' });
  const main = h('main');
  const tabs = TABS.map((tab) =>
    withVars(
      h(
        'a',
        { href: tab === 'today' ? '#/' : `#/${tab}` },
        icon(tabIcons[tab]),
        h('span', {}, copy[tab]),
      ),
      { band: `var(--band-${tab})` },
    ),
  );
  document.body.append(
    h(
      'nav',
      { class: 'tabs', 'aria-label': copy.tabs },
      h('b', { translate: 'no' }, brand.name),
      tabs,
    ),
    h('header', { class: 'band' }, h('div', { class: 'band-title' }, heading, detail), actions),
    main,
  );
  main.append(...messageRegions);
  let root: HTMLElement | undefined;

  return {
    newScreen(tab, signal) {
      const live =
        <Args extends unknown[]>(action: (...args: Args) => unknown) =>
        (...args: Args): void =>
          void (signal.aborted || action(...args));
      const setBand = live((token: string) => withVars(document.body, { band: `var(${token})` }));
      root?.remove();
      root = main.appendChild(h('div', { class: 'screen' }));
      tabs.forEach((link, n) => setAttribute(link, 'aria-current', TABS[n] === tab && 'page'));
      setBand(`--band-${tab ?? 'today'}`);
      actions.replaceChildren();
      return {
        root,
        setBand,
        setActions: live((...controls) => setChildren(actions, controls as never)),
        setHeading: live((title: string, more: string = '') => {
          heading.textContent = title;
          detail.textContent = more;
          document.title = `${title === brand.name ? copy.today : title} · ${brand.name}`;
        }),
      };
    },
    focusHeading() {
      scrollTo(0, 0);
      (root?.querySelector('h1') ?? heading).focus({ preventScroll: true });
    },
  };
}
