import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import { addressOf, isOnShelf, type CatalogEntry } from '../../core/catalog-entry.ts';
import { emblem } from '../../host/emblem.ts';
import { recordFigures } from '../../host/record-view.ts';
import { roundsOf } from '../../host/rounds.ts';
import { today } from '../../ui/clock.ts';
import { card, soft, tag } from '../../ui/controls.ts';
import { h, withVars, type Child } from '../../ui/dom.ts';
import copy from './copy/shelf.json';
import './shelf.css';

/** A retired event stays for those who played it. */
async function gameRecord(entry: CatalogEntry): Promise<Child> {
  const rounds = await roundsOf(entry.rules).list();
  const open = isOnShelf(entry, today());
  if (!open && rounds.length === 0) return null;
  const title = open
    ? h('a', { href: addressOf(entry) }, entry.title)
    : [entry.title, tag(copy.retired)];
  return h(
    'div',
    { class: 'shelf-record', 'data-game': entry.id },
    h('h3', {}, withVars(emblem(entry), { size: '44px' }), title),
    rounds.length > 0 ? recordFigures(entry, rounds) : soft(copy.unplayed),
  );
}

export async function shelfStats(): Promise<HTMLElement> {
  const games = catalogOf(brand).filter(({ address }) => !address);
  return card(copy.moreGames, await Promise.all(games.map(gameRecord)));
}
