import { catalog } from '../../catalog.ts';
import { isOnShelf, type CatalogEntry } from '../../core/catalog-entry.ts';
import { emblem } from '../../host/emblem.ts';
import { recordFigures } from '../../host/record-view.ts';
import { allRounds } from '../../store/history.ts';
import { today } from '../../ui/clock.ts';
import { card } from '../../ui/controls.ts';
import { h, withVars, type Child } from '../../ui/dom.ts';
import copy from './copy/shelf.json';
import './shelf.css';

/** A retired event stays for those who played it. */
async function gameRecord(entry: CatalogEntry): Promise<Child> {
  const rounds = await allRounds(entry.id);
  const open = isOnShelf(entry, today());
  if (!open && rounds.length === 0) return null;
  const title = open
    ? h('a', { href: `#/games/${entry.id}` }, entry.title)
    : [entry.title, h('span', { class: 'tag' }, copy.retired)];
  return h(
    'div',
    { class: 'shelf-record', 'data-game': entry.id },
    h('h3', {}, withVars(emblem(entry), { size: '44px' }), title),
    rounds.length > 0 ? recordFigures(entry, rounds) : h('p', { class: 'soft' }, copy.unplayed),
  );
}

export async function shelfStats(): Promise<HTMLElement> {
  return card(copy.moreGames, await Promise.all(catalog.map(gameRecord)));
}
