import { href } from '../../core/address.ts';
import { addressOf, hasResult, numberOn, openDays, scoreText } from '../../core/catalog-entry.ts';
import { emblem } from '../../host/emblem.ts';
import { roomLinks } from '../../host/open-room.ts';
import { readStreaks } from '../../host/streaks.ts';
import { linkButton } from '../../ui/button.ts';
import { onNewDay, onWake, today } from '../../ui/clock.ts';
import { h, setChildren, withVars } from '../../ui/dom.ts';
import { formatDay } from '../../ui/format.ts';
import '../../ui/page.css';
import type { ScreenContext } from '../../ui/screen.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/shelf.json';
import { isForToday } from './rules/progress.ts';
import './shelf.css';
import { readTodaysGames, type TodaysGame } from './todays-games.ts';

/** With more games than this, the cards shrink so that all of them can be seen at once. */
const MOST_LARGE_CARDS = 6;

interface Card extends TodaysGame {
  streak: number;
}

const withStreak = async (game: TodaysGame): Promise<Card> => ({
  ...game,
  streak: (await readStreaks(game.entry)).current,
});

function cardView({ entry, round, progress, streak }: Card): HTMLElement {
  const { title, blurb } = entry;
  const { until } = openDays(entry, today());
  const score = round && hasResult(entry, round) && scoreText(entry, round);
  const notes = [
    streak > 1 && fill(copy.streak, { n: streak }),
    until && fill(copy.until, { date: formatDay(until, { day: 'numeric', month: 'short' }) }),
  ];
  const link = h(
    'a',
    { class: 'shelf-card', href: addressOf(entry), 'data-progress': progress },
    emblem(entry),
    h(
      'div',
      {},
      h('h2', { translate: 'no' }, title),
      h('p', { class: 'shelf-blurb' }, blurb),
      h(
        'p',
        { class: 'shelf-notes' },
        h('b', {}, [copy[progress], score].filter(Boolean).join(' · ')),
        ' ',
        h('span', { class: 'shelf-number' }, fill(copy.number, { n: numberOn(entry, today()) })),
        notes.map((note) => note && [' ', h('span', {}, note)]),
      ),
    ),
  );
  return h('li', {}, withVars(link, { band: `var(${entry.band})` }));
}

/** One stone for each game, laid as the game is finished. The band says the same in words. */
const progressStone = ({ progress }: Card): HTMLElement => h('i', { 'data-progress': progress });

export async function showShelf({
  root,
  signal,
  setHeading,
  setBand,
  setActions,
}: ScreenContext): Promise<void> {
  const stones = h('div', { class: 'shelf-progress', 'aria-hidden': 'true' });
  const list = h('ul');
  const page = h('div', { class: 'page shelf' }, stones, list, SITE.isOnline && roomLinks());

  async function draw(): Promise<void> {
    const day = today();
    const cards = await Promise.all((await readTodaysGames()).map(withStreak));
    const counted = cards.filter(isForToday);
    const done = cards.filter(({ progress }) => progress === 'done').length;
    const date = formatDay(day, { day: 'numeric', month: 'long' });
    setHeading(copy.title, `${date} · ${fill(copy.progress, { done, total: counted.length })}`);
    page.classList.toggle('many', cards.length > MOST_LARGE_CARDS);
    setChildren(stones, counted.map(progressStone));
    setChildren(list, cards.map(cardView));
  }

  setBand('--band-settings');
  setHeading(copy.title);
  setActions(FEATURES.shop && linkButton(copy.shop, href('shop'), 'small'));
  root.append(page);
  onWake(draw, signal);
  onNewDay(draw, signal);
  await draw();
}
