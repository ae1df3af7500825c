import { brand } from 'virtual:brand';
import { h, setAttribute, setChildren, withVars } from '../ui/dom.ts';
import type { ScreenContext } from '../ui/screen.ts';
import copy from './copy/shell.json';
import type { Tab } from './routes.ts';

type Frame = Pick<ScreenContext, 'root' | 'setHeading' | 'setBand' | 'setActions'>;

export interface Shell {
  /** Clears the page for a screen. Its handles go dead when `signal` aborts. */
  newScreen(tab: Tab | undefined, signal: AbortSignal): Frame;
  focusHeading(): void;
}

/** Takes over the first page's tabs and band. With `keepFirst`, the first screen gets its nodes too. */
export function createShell(keepFirst: boolean): Shell {
  const [heading, detail, actions, main] = [
    '.band h1',
    '.band-title p',
    '.band-actions',
    'main',
  ].map((selector) => document.querySelector<HTMLElement>(selector)) as [
    HTMLElement,
    HTMLElement,
    HTMLElement,
    HTMLElement,
  ];
  let root = main.querySelector<HTMLElement>('.screen')!;
  let keep = keepFirst;

  return {
    newScreen(tab, signal) {
      const live =
        <Args extends unknown[]>(action: (...args: Args) => unknown) =>
        (...args: Args): void =>
          void (signal.aborted || action(...args));
      const setBand = live((token: string) => withVars(document.body, { band: `var(${token})` }));
      if (!keep) {
        root.remove();
        root = main.appendChild(h('div', { class: 'screen' }));
        actions.replaceChildren();
        setBand(`--band-${tab ?? 'today'}`);
      }
      keep = false;
      for (const link of document.querySelectorAll<HTMLElement>('[data-tab]')) {
        setAttribute(link, 'aria-current', link.dataset.tab === tab && 'page');
      }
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
      (root.querySelector('h1') ?? heading).focus({ preventScroll: true });
    },
  };
}
