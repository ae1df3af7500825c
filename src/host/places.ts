import { hasShelf } from 'virtual:brand';
import { href } from '../core/address.ts';
import { h } from '../ui/dom.ts';
import { ARCHIVE, icon, PEOPLE, SHELF } from '../ui/icons.ts';
import copy from './copy/places.json';

/** A place's id is also the name of its route. */
export type PlaceId = keyof typeof copy;

const ICONS: Record<PlaceId, string> = { games: SHELF, archive: ARCHIVE, circle: PEOPLE };

const IS_ON: Record<PlaceId, boolean> = {
  games: hasShelf,
  archive: FEATURES.archive,
  circle: FEATURES.circle,
};

/** The places beyond the tabs that this site has. Every link to them is made from this list. */
export const places: PlaceId[] = (Object.keys(ICONS) as PlaceId[]).filter((id) => IS_ON[id]);

/** A labelled link to each place. `labels` are a screen's own words for them, which a brand may set. */
export const placeLinks = (labels: Partial<typeof copy> = {}): HTMLElement[] =>
  places.map((id) => h('a', { href: href(id) }, icon(ICONS[id]), labels[id] ?? copy[id]));

/** The links side by side. A wide screen has them in its top bar instead. */
export const placesRow = (labels?: Partial<typeof copy>): HTMLElement | false =>
  places.length > 0 && h('div', { class: 'places' }, placeLinks(labels));
