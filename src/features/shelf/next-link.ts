import { addressOf } from '../../core/catalog-entry.ts';
import { emblem } from '../../host/emblem.ts';
import { h, withVars } from '../../ui/dom.ts';
import { FORWARD, icon } from '../../ui/icons.ts';
import copy from './copy/shelf.json';
import './next-link.css';
import { nextAfter } from './rules/progress.ts';
import { readTodaysGames } from './todays-games.ts';

/** For a daily result: the game to play next, or word that none is left. */
export async function nextGameLink(gameId: string): Promise<HTMLElement> {
  const next = nextAfter(await readTodaysGames(), gameId);
  if (!next) return h('p', { class: 'next-link' }, copy.allDone);
  const { entry, progress } = next;
  const link = h(
    'a',
    { class: 'next-link', href: addressOf(entry) },
    emblem(entry),
    h(
      'span',
      {},
      progress === 'new' ? copy.playNext : copy.carryOn,
      ' ',
      h('b', { translate: 'no' }, entry.title),
    ),
    icon(FORWARD),
  );
  return withVars(link, { band: `var(${entry.band})` });
}
