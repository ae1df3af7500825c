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

/** A player is new until they have finished more daily games than this. */
const NEW_PLAYER_GAMES = 7;

async function isWanted(entry: CatalogEntry, mostGames: number): Promise<boolean> {
  if ((await carryAnswered.read()) || (await carriedFigures.read(entry.id))) return false;
  return (await roundsOf(entry.rules).list('daily')).filter(isOver).length <= mostGames;
}

const invitation = (look?: string): HTMLElement =>
  h(
    'p',
    { class: look },
    copy.question,
    ' ',
    h('a', { href: href('history', 'carry') }, copy.bring),
  );

/** For the first daily result. It stands in for a countdown that follows it, so nothing moves. */
export const carryLine = async (entry: CatalogEntry): Promise<HTMLElement | null> =>
  (await isWanted(entry, 1)) ? invitation('carry-line') : null;

/** For Stats: a note that a new player can dismiss. */
export async function carryOffer(entry: CatalogEntry): Promise<HTMLElement | null> {
  if (!(await isWanted(entry, NEW_PLAYER_GAMES))) return null;
  const dismiss = (): void => {
    carryAnswered.save(true);
    // The focused button is about to go, and a keyboard should carry on from where it was.
    const place = el.parentElement!;
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
    el.remove();
  };
  const el = h('div', { class: 'note carry-offer' }, invitation(), dismissButton(dismiss));
  return el;
}
