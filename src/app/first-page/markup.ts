import { brand } from 'virtual:brand';
import { href } from '../../core/address.ts';
import { nameWidth, placeLabels, todayActions, todayMarkup } from '../../games/word/view/markup.ts';
import { placeLinks, places } from '../../host/places.ts';
import { hasMasthead } from '../../host/publisher.ts';
import { h, withVars } from '../../ui/dom.ts';
import { icon } from '../../ui/icons.ts';
import copy from '../copy/shell.json';
import type { Tab } from '../routes.ts';

// The build runs this, and the result is the body of index.html.

const tabIcons: Record<Tab, string> = {
  today: 'M4 4h16v16H4zm8 4 4 4-4 4-4-4z',
  practice: 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5',
  stats: 'M5 20v-8m7 8V4m7 16V9',
  create: 'M4 4h16v16H4zm8 4v8m-4-4h8',
  settings: 'M3 7h9m6 0h3M3 17h3m6 0h9M12 4h6v6h-6zM6 14h6v6H6z',
};

export function pageMarkup(): HTMLElement[] {
  const names = (Object.keys(tabIcons) as Tab[]).filter(
    (tab) => tab !== 'create' || FEATURES.create,
  );
  const tabs = names.map((tab) => {
    const props = { href: href(tab === 'today' ? '' : tab), 'data-tab': tab };
    return withVars(h('a', props, icon(tabIcons[tab]), h('span', {}, copy[tab])), {
      band: `var(--band-${tab})`,
    });
  });
  return [
    h(
      'nav',
      { class: 'tabs', 'aria-label': copy.tabs },
      h('b', { translate: 'no' }, brand.name),
      tabs,
    ),
    places.length > 0 &&
      h('nav', { class: 'top-places', 'aria-label': copy.places }, placeLinks(placeLabels)),
    h(
      'header',
      { class: hasMasthead ? 'band has-masthead' : 'band' },
      h(
        'div',
        { class: 'band-title' },
        withVars(h('h1', { tabindex: -1 }, brand.name), { letters: nameWidth() }),
        h('p'),
      ),
      h('div', { class: 'band-actions' }, todayActions()),
    ),
    h('main', {}, h('div', { class: 'screen' }, todayMarkup())),
    h('noscript', {}, copy.noScript),
  ].filter((part) => !!part);
}
