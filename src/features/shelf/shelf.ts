import { brand } from 'virtual:brand';
import { catalogOf } from '../../catalog.ts';
import {
  addressOf,
  hasResult,
  isOnShelf,
  numberOn,
  scoreText,
  type CatalogEntry,
} from '../../core/catalog-entry.ts';
import { isOver, type Round } from '../../core/round.ts';
import { emblem } from '../../host/emblem.ts';
import { roundsOf } from '../../host/rounds.ts';
import { readStreaks } from '../../host/streaks.ts';
import { onNewDay, onWake, today } from '../../ui/clock.ts';
import { h, setChildren, withVars } from '../../ui/dom.ts';
import { formatDay } from '../../ui/format.ts';
import '../../ui/page.css';
import type { ScreenContext } from '../../ui/screen.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/shelf.json';
import './shelf.css';

interface Card {
  entry: CatalogEntry;
  round?: Round;
  streak: number;
}

function stateOf(round?: Round): 'new' | 'underWay' | 'done' {
  return isOver(round) ? 'done' : round?.turns.length ? 'underWay' : 'new';
}

async function readCard(entry: CatalogEntry): Promise<Card> {
  const [round, { current }] = await Promise.all([
    roundsOf(entry.rules).read('daily', today()),
    readStreaks(entry),
  ]);
  return { entry, round, streak: current };
}

function cardView({ entry, round, streak }: Card): HTMLElement {
  const { title, blurb, until } = entry;
  const state = stateOf(round);
  const score = round && hasResult(entry, round) && scoreText(entry, round);
  const notes = [
    fill(copy.number, { n: numberOn(entry, today()) }),
    streak > 1 && fill(copy.streak, { n: streak }),
    until && fill(copy.until, { date: formatDay(until, { day: 'numeric', month: 'short' }) }),
  ];
  const link = h(
    'a',
    { class: 'shelf-card', href: addressOf(entry), 'data-progress': state },
    emblem(entry),
    h(
      'div',
      {},
      h('h2', { translate: 'no' }, title),
      h('p', {}, blurb),
      h(
        'p',
        { class: 'shelf-notes' },
        h('b', {}, [copy[state], score].filter(Boolean).join(' · ')),
        ' ',
        notes.filter(Boolean).join(' · '),
      ),
    ),
  );
  return h('li', {}, withVars(link, { band: `var(${entry.band})` }));
}

export async function showShelf({
  root,
  signal,
  setHeading,
  setBand,
}: ScreenContext): Promise<void> {
  const list = h('ul', { class: 'page shelf' });

  async function draw(): Promise<void> {
    const day = today();
    const games = catalogOf(brand).filter((entry) => isOnShelf(entry, day));
    const cards = await Promise.all(games.map(readCard));
    const done = cards.filter(({ round }) => stateOf(round) === 'done').length;
    const date = formatDay(day, { day: 'numeric', month: 'long' });
    setHeading(copy.title, `${date} · ${fill(copy.progress, { done, total: cards.length })}`);
    setChildren(list, cards.map(cardView));
  }

  setBand('--band-settings');
  setHeading(copy.title);
  root.append(list);
  onWake(draw, signal);
  onNewDay(draw, signal);
  await draw();
}
