import { gameScreens } from 'virtual:game-screens';
import { listedGames } from 'virtual:listed-games';
import { isOnShelf, openDays, type Dates } from '../../core/catalog-entry.ts';
import { shelfButton } from '../../host/frame.ts';
import { onNewDay, today } from '../../ui/clock.ts';
import { deadEnd } from '../../ui/dead-end.ts';
import { formatDay } from '../../ui/format.ts';
import type { Screen } from '../../ui/screen.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/shelf.json';

function whyClosed({ title, ...dates }: Dates & { title: string }): string {
  const { from, until } = openDays(dates, today());
  const hasEnded = until !== undefined && until < today();
  return fill(hasEnded ? copy.ended : copy.coming, {
    title,
    date: formatDay(hasEnded ? until : from),
  });
}

/** `#/games` is the shelf, and `#/games/<id>/...` belongs to that game. */
const screen: Screen = async (context) => {
  // A chat app may leave the full stop or bracket that followed a link.
  const [id, ...path] = context.path.map((part) => part.replace(/\W+$/, ''));
  // Only the shelf needs the whole catalog, so a game does not grow with its neighbours' rules.
  if (id === undefined) return (await import('./shelf.ts')).showShelf(context);
  const entry = listedGames.find((game) => game.id === id.toLowerCase());
  if (!entry || !isOnShelf(entry, today())) {
    onNewDay(context.reopen, context.signal);
    context.setHeading(entry?.title ?? copy.title);
    return context.root.append(deadEnd(entry ? whyClosed(entry) : copy.unknown, shelfButton()));
  }
  context.setBand(entry.band);
  context.setHeading(entry.title);
  const game = await gameScreens[entry.id]!();
  if (!context.signal.aborted) await game.default({ ...context, path });
};

export default screen;
