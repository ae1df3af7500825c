import { brand } from 'virtual:brand';
import { catalog } from '../../catalog.ts';
import type { Day } from '../../core/calendar.ts';
import { isOnShelf, numberOn, resultOf, type CatalogEntry } from '../../core/catalog-entry.ts';
import type { Round } from '../../core/round.ts';
import { emblem } from '../../host/emblem.ts';
import { recordOf } from '../../core/record.ts';
import { puzzleNumber } from '../../core/schedule.ts';
import { dailyStreaks, outcomeOf } from '../../games/word/rules/statistics.ts';
import { wordRounds } from '../../games/word/saved.ts';
import { allRounds } from '../../store/history.ts';
import { everySecond, onWake, today } from '../../ui/clock.ts';
import { h, setChildren, withVars } from '../../ui/dom.ts';
import '../../ui/page.css';
import type { ScreenContext } from '../../ui/screen.ts';
import { formatDay } from '../../ui/format.ts';
import { fill } from '../../ui/text.ts';
import copy from './copy/shelf.json';
import './shelf.css';

const WORD_EMBLEM = ['.o...', '..o.#', '#o..#', '##.##', '#####'];

interface Card extends Pick<CatalogEntry, 'title' | 'blurb' | 'emblem' | 'until'> {
  band: string;
  href: string;
  number: number;
  round?: Round;
  score?: string;
  streak?: number;
}

function stateOf(round?: Round): 'new' | 'underWay' | 'done' {
  if (round && round.status !== 'playing') return 'done';
  return round?.moves.length ? 'underWay' : 'new';
}

async function wordCard(day: Day): Promise<Card> {
  const rounds = await wordRounds.list('daily');
  const round = rounds.find(({ key }) => key === day);
  const tries = round?.status === 'won' ? round.moves.length : 'X';
  return {
    title: brand.name,
    blurb: copy.wordBlurb,
    emblem: WORD_EMBLEM,
    band: '--band-today',
    href: '#/',
    number: puzzleNumber(day, brand),
    round,
    score: stateOf(round) === 'done' ? `${tries}/${round?.limit ?? brand.tries}` : undefined,
    streak: dailyStreaks(rounds.map(outcomeOf), day).current,
  };
}

async function gameCard(entry: CatalogEntry, day: Day): Promise<Card> {
  const rounds = await allRounds(entry.id);
  const round = rounds.find(({ mode, key }) => mode === 'daily' && key === day);
  const result = round && resultOf(round);
  return {
    ...entry,
    href: `#/games/${entry.id}`,
    number: numberOn(entry, day),
    round,
    score: result ? `${result.score}/${result.outOf}` : undefined,
    streak: recordOf(entry, rounds, day).current,
  };
}

function cardView(card: Card): HTMLElement {
  const { title, blurb, href, number, score, streak = 0, until } = card;
  const state = stateOf(card.round);
  const notes = [
    fill(copy.number, { n: number }),
    streak > 1 && fill(copy.streak, { n: streak }),
    until && fill(copy.until, { date: formatDay(until, { day: 'numeric', month: 'short' }) }),
  ];
  const link = h(
    'a',
    { class: 'shelf-card', href, 'data-progress': state },
    emblem(card),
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
  return h('li', {}, withVars(link, { band: `var(${card.band})` }));
}

export async function showShelf({
  root,
  signal,
  setHeading,
  setBand,
}: ScreenContext): Promise<void> {
  const list = h('ul', { class: 'page shelf' });
  let day = today();

  async function draw(): Promise<void> {
    day = today();
    const games = catalog.filter((entry) => isOnShelf(entry, day));
    const cards = await Promise.all([wordCard(day), ...games.map((game) => gameCard(game, day))]);
    const done = cards.filter(({ round }) => stateOf(round) === 'done').length;
    const date = formatDay(day, { day: 'numeric', month: 'long' });
    setHeading(copy.title, `${date} · ${fill(copy.progress, { done, total: cards.length })}`);
    setChildren(list, cards.map(cardView));
  }

  setBand('--band-settings');
  setHeading(copy.title);
  root.append(list);
  onWake(() => void draw(), signal);
  everySecond(() => day !== today() && void draw(), signal);
  await draw();
}
