import { brand } from 'virtual:brand';
import { href, partsOf } from '../core/address.ts';
import placeNames from '../host/copy/places.json';
import { isCompact } from '../ui/compact.ts';
import { h, setAttribute, setChildren, withVars } from '../ui/dom.ts';
import { BACK, icon } from '../ui/icons.ts';
import { announce } from '../ui/messages.ts';
import type { ScreenContext } from '../ui/screen.ts';
import { fill } from '../ui/text.ts';
import copy from './copy/shell.json';
import type { Position } from './routes.ts';
import { tabShortcuts } from './tab-shortcuts.ts';

type Frame = Pick<ScreenContext, 'root' | 'setHeading' | 'setBand' | 'setActions'>;

export interface Shell {
  /** Clears the page for a screen. Its handles go dead when `signal` aborts. */
  newScreen(position: Position, signal: AbortSignal, cameFrom?: string): Frame;
  focusHeading(): void;
}

const isHome = (): boolean => partsOf(location.hash)[0] === '';

const shortcuts = (): HTMLElement[] => (isCompact() && isHome() ? tabShortcuts() : []);

/** Names the screen that this one lies under, and leads there. */
function backLink(back: Position['back'], cameFrom = href()): HTMLElement | undefined {
  if (!back) return undefined;
  if (back === 'previous') return h('a', { class: 'back', href: cameFrom }, icon(BACK), copy.back);
  const name = { ...copy, ...placeNames }[back];
  const label = fill(copy.backTo, { name });
  const address = href(back === 'today' ? '' : back);
  return h('a', { class: 'back', href: address, 'aria-label': label }, icon(BACK), name);
}

/** Lights the screen's tab and place: as the page itself, or as what the page lies under. */
function markPosition({ tab, place, back }: Position): void {
  for (const link of document.querySelectorAll<HTMLElement>('[data-tab]')) {
    setAttribute(link, 'aria-current', link.dataset.tab === tab && (back ? 'true' : 'page'));
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.top-places a')) {
    const isHere = place !== undefined && link.hash === href(place);
    setAttribute(link, 'aria-current', isHere && (back === place ? 'true' : 'page'));
  }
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
  // The address may have changed before the first page has heard of it.
  let keep = keepFirst && isHome();
  let back: HTMLElement | undefined;

  return {
    newScreen(position, signal, cameFrom) {
      const { tab = 'today', band = `--band-${tab}` } = position;
      const live =
        <Args extends unknown[]>(action: (...args: Args) => unknown) =>
        (...args: Args): void =>
          void (signal.aborted || action(...args));
      const setBand = live((token: string) => withVars(document.body, { band: `var(${token})` }));
      if (!keep) {
        root.remove();
        root = main.appendChild(h('div', { class: 'screen' }));
        actions.replaceChildren();
        setBand(band);
        back?.remove();
        back = backLink(
          position.back ?? (isCompact() && !isHome() ? 'today' : undefined),
          cameFrom,
        );
        if (back) heading.parentElement!.before(back);
      }
      if (keep) actions.prepend(...shortcuts());
      keep = false;
      markPosition(position);
      return {
        root,
        setBand,
        setActions: live((...controls) => setChildren(actions, shortcuts(), controls as never)),
        setHeading: live((title: string, more: string = '') => {
          heading.textContent = title;
          detail.textContent = more;
          document.title = `${title === brand.name ? copy.today : title} · ${brand.name}`;
        }),
      };
    },
    focusHeading() {
      scrollTo(0, 0);
      const title = root.querySelector('h1') ?? heading;
      // One heading serves most screens, and is spoken only as the focus comes to it.
      if (title === document.activeElement) announce(title.textContent);
      title.focus({ preventScroll: true });
    },
  };
}
