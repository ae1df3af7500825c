import { publisher } from 'virtual:publisher';
import type { Logo } from '../core/brand.ts';
import { h, type Child } from '../ui/dom.ts';

// A publisher's logo, sponsor and links. Each is nothing for a brand that has none.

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

export const publisherLogo = (): Child => publisher.logo && logoImage(publisher.logo);

/** In a tab of its own, which leaves the game, and an article around it, as they are. */
const outwardLink = (url: string, label: Child, rel?: string): HTMLElement =>
  h('a', { href: url, target: '_blank', rel }, label);

export function sponsorLine({ hasLogo = true, hasLink = true }): Child {
  if (!publisher.sponsor) return undefined;
  const { label, name, url, logo } = publisher.sponsor;
  const line =
    hasLogo && logo
      ? [h('span', {}, label), ' ', logoImage(logo, name)]
      : h('span', {}, label, ' ', h('b', { translate: 'no' }, name));
  return h(
    'div',
    { class: 'sponsor' },
    hasLink && url ? outwardLink(url, line, 'sponsored') : line,
  );
}

export const hasMasthead = Boolean(publisher.logo || publisher.sponsor);

/** The sponsor and the links. Without the sponsor's logo they can share one line. */
export const smallPrint = ({ hasLogo = true } = {}): Child =>
  (publisher.sponsor || publisher.links.length > 0) &&
  h(
    'div',
    { class: 'small-print' },
    sponsorLine({ hasLogo }),
    publisher.links.length > 0 &&
      h(
        'p',
        {},
        publisher.links.map(({ label, url }) => outwardLink(url, label)),
      ),
  );
