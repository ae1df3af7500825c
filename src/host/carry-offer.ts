import * as v from 'valibot';
import { href } from '../core/address.ts';
import type { CatalogEntry } from '../core/catalog-entry.ts';
import { isOver } from '../core/round.ts';
import { store } from '../store/index.ts';
import type { Value } from '../store/store.ts';
import { dismissButton } from '../ui/button.ts';
import { h } from '../ui/dom.ts';
import './carry-offer.css';
import copy from './copy/carry-offer.json';
import { roundsOf } from './rounds.ts';
import { carriedFigures } from './streaks.ts';

/** The player has dismissed the offer, or has seen the page that it leads to. */
export const carryAnswered: Value<boolean> = store.value('carryAnswered', false, v.boolean());

/** One line for a new player, who has finished at most `mostGames` daily games. Otherwise null. */
export async function carryOffer(
  entry: CatalogEntry,
  mostGames: number,
): Promise<HTMLElement | null> {
  if ((await carryAnswered.read()) || (await carriedFigures.read(entry.id))) return null;
  const dailies = await roundsOf(entry.rules).list('daily');
  if (dailies.filter(isOver).length > mostGames) return null;
  const dismiss = (): void => {
    carryAnswered.save(true);
    // The focused button is about to go, and a keyboard should carry on from where it was.
    const place = el.parentElement!;
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
    el.remove();
  };
  const el = h(
    'div',
    { class: 'note carry-offer' },
    h('p', {}, copy.question, ' ', h('a', { href: href('history', 'carry') }, copy.bring)),
    dismissButton(dismiss),
  );
  return el;
}
