import { isOpen, type CatalogEntry } from '../../../core/catalog-entry.ts';
import { runFrom } from '../../../core/event-slot.ts';
import { card } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import { catalog, type Group } from '../group.ts';
import { playersOf } from '../rules/lists.ts';
import { playerStone } from './parts.ts';

/** Each builder may miss a few days, and the whole still be finished. */
const SHARE_OF_DAYS = 5 / 7;
const MOST_SHOWN = 200;

function building(group: Group, entry: CatalogEntry): Child {
  const { rounds, today } = group.ledger;
  const { id, title, slot, together } = entry;
  if (!slot || !together || !isOpen(entry, today)) return null;
  const { from } = runFrom(slot, today);
  const pieces = playersOf(rounds.filter(({ game, day }) => game.id === id && day >= from));
  const needed = Math.round(new Set(pieces).size * slot.days * SHARE_OF_DAYS);
  const stones = Array.from({ length: Math.min(MOST_SHOWN, needed) }, (_, at) =>
    pieces[at] ? playerStone(group, pieces[at]) : h('i'),
  );
  const progress = fill(together, { n: Math.min(pieces.length, needed), of: needed });
  const wall = h('div', { class: pieces.length < needed ? 'together' : 'together whole' }, stones);
  return needed > 0 && card(title, wall, h('p', {}, progress));
}

/** What the circle is building in the event of the day, a piece for each round. */
export const togetherCard = (group: Group): Child => catalog.map((entry) => building(group, entry));
