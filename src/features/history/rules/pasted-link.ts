import { TRANSFER_ROUTE } from './transfer.ts';

export type Pasted = { route: string } | { fault: 'noLink' | 'otherSite' };

/** An address without what may differ between two links to one page. */
const placeOf = (address: string): string =>
  address
    .replace(/[?#].*/, '')
    .replace(/^.*?:\/\//, '')
    .replace(/\/(index\.html)?$/, '')
    .toLowerCase();

const CLOSERS = ".,;:!?'*)]}…";

function withoutClosers(word: string): string {
  let end = word.length;
  while (end > 0 && CLOSERS.includes(word[end - 1]!)) end--;
  return word.slice(0, end);
}

/** Mail programs break a long link into lines. A packed text's last line ends in `z`. */
const WRAPPED = /#\/[\w/-]+(\r?\n[\w-]{40,})+(\r?\n[\w-]*z(?![\w-]))?/g;

/** The route of the first link to this site in pasted text. `addresses` are the site's own. */
export function readPastedLink(text: string, addresses: readonly string[]): Pasted {
  const unwrapped = text.replace(WRAPPED, (link) => link.replace(/\s/g, ''));
  const words = unwrapped.split(/[\s<>"“”«»([\p{Cf}]+/u).map(withoutClosers);
  const places = ['', ...addresses.map(placeOf)];
  const routeOf = (word: string): string => /#\/.*/.exec(word)?.[0] ?? '#/';
  const isLink = (word: string): boolean => word.includes('#/') || word.includes('://');
  const isOurs = (word: string): boolean =>
    (placeOf(word) !== '' || word.startsWith('#/')) && places.includes(placeOf(word));
  // A history names its own game, so it can follow a site that has changed address.
  const ours = words.filter((word) => isOurs(word) || word.includes(TRANSFER_ROUTE)).map(routeOf);
  const route = ours.find((found) => found !== '#/') ?? ours[0];
  return route ? { route } : { fault: words.some(isLink) ? 'otherSite' : 'noLink' };
}
