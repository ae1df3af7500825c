import { brand } from 'virtual:brand';
import type { Logo } from '../core/brand.ts';
import { h, type Child } from '../ui/dom.ts';

// A publisher's logo, sponsor and links. Each is nothing for a brand that has none. Their styles,
// in publisher.css, are part of the first page.

/** On a plate of its own, so that it reads on any ground. Its stated size holds its room. */
const logoImage = ({ url, width, height, isPale }: Logo, alt = ''): HTMLElement =>
  h('img', {
    class: `logo${isPale ? ' pale' : ''}`,
    alt,
    width,
    height,
    loading: 'lazy',
    src: url,
  });

export const publisherLogo = (): Child => brand.logo && logoImage(brand.logo);

/** In a tab of its own, which leaves the game, and an article around it, as they are. */
const outwardLink = (url: string, label: Child, rel?: string): HTMLElement =>
  h('a', { href: url, target: '_blank', rel }, label);

function sponsorLine({ hasLogo = true, hasLink = true }): Child {
  if (!brand.sponsor) return undefined;
  const { label, name, url, logo } = brand.sponsor;
  const line = [
    h('span', {}, label),
    ' ',
    hasLogo && logo ? logoImage(logo, name) : h('b', { translate: 'no' }, name),
  ];
  return h('p', { class: 'sponsor' }, hasLink && url ? outwardLink(url, line, 'sponsored') : line);
}

/** The strip above the band. It is too low for a finger, so it holds no link. */
export const masthead = (): HTMLElement | undefined =>
  (brand.logo || brand.sponsor) &&
  h(
    'aside',
    { class: 'masthead', 'aria-label': brand.name },
    publisherLogo(),
    sponsorLine({ hasLink: false }),
  );

/** The sponsor and the links. Without the sponsor's logo they can share one line. */
export const smallPrint = ({ hasLogo = true } = {}): Child =>
  (brand.sponsor || brand.links.length > 0) &&
  h(
    'div',
    { class: 'small-print' },
    sponsorLine({ hasLogo }),
    brand.links.map(({ label, url }) => outwardLink(url, label)),
  );
