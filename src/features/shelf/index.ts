import { gameScreens } from 'virtual:game-screens';
import { catalog } from '../../catalog.ts';
import { isOnShelf, type CatalogEntry } from '../../core/catalog-entry.ts';
import { shelfButton } from '../../host/frame.ts';
import { today } from '../../ui/clock.ts';
import { deadEnd } from '../../ui/dead-end.ts';
import type { Screen } from '../../ui/screen.ts';
import { formatDay } from '../../ui/format.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/shelf.json';
import { showShelf } from './shelf.ts';

function whyClosed({ title, firstDay, from = firstDay, until }: CatalogEntry): string {
  const hasEnded = until !== undefined && until < today();
  return fill(hasEnded ? copy.ended : copy.coming, {
    title,
    date: formatDay(hasEnded ? until : from),
  });
}

/** `#/games` is the shelf, and `#/games/<id>/...` belongs to that game. */
const screen: Screen = async (context) => {
  const [, id = '', param = ''] = /^([\w-]*)\/?(.*)/.exec(context.param)!;
  if (!context.param) return showShelf(context);
  const entry = catalog.find((game) => game.id === id.toLowerCase());
  if (!entry || !isOnShelf(entry, today())) {
    context.setHeading(entry?.title ?? copy.title);
    return context.root.append(deadEnd(entry ? whyClosed(entry) : copy.unknown, shelfButton()));
  }
  context.setBand(entry.band);
  context.setHeading(entry.title);
  const game = await gameScreens[entry.id]!();
  // A chat app may leave the full stop or bracket that followed a link.
  if (!context.signal.aborted) await game.default({ ...context, param: param.replace(/\W+$/, '') });
};

export default screen;
