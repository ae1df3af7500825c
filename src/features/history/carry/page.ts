import { href } from '../../../core/address.ts';
import type { Carried } from '../../../core/carried.ts';
import type { CatalogEntry } from '../../../core/catalog-entry.ts';
import { winRate } from '../../../core/record.ts';
import { carryAnswered } from '../../../host/carry-offer.ts';
import { carriedFigures, readStreaks } from '../../../host/streaks.ts';
import { askToPersist } from '../../../store/exchange.ts';
import { settings } from '../../../store/settings.ts';
import { button, linkButton } from '../../../ui/button.ts';
import { card, figures, soft } from '../../../ui/controls.ts';
import { h, setChildren, type Child } from '../../../ui/dom.ts';
import { formatDay, formatNumber, plural } from '../../../ui/format.ts';
import { say } from '../../../ui/messages.ts';
import type { ScreenContext } from '../../../ui/screen.ts';
import { askFirst } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/carry.json';
import historyCopy from '../copy/history.json';
import type { Figures } from '../rules/carry.ts';
import { stone } from '../stone-card.ts';
import './carry.css';
import { carryForm } from './form.ts';
import { circleCard, wordleCard, type CircleSource } from './sources.ts';

export interface CarryOptions {
  /** The game that carries the figures on. */
  entry: CatalogEntry;
  tries: number;
  /** Undefined for a player with no circle. */
  readCircles(): Promise<CircleSource[] | undefined>;
}

function summary(carried: Carried, streakNow: number, remove: () => unknown): Child {
  const { played, won, current, best, lastDay } = carried;
  const date = formatDay(lastDay);
  return [
    h('h2', { tabindex: -1 }, stone('added'), copy.carried),
    figures([
      { label: copy.played, value: formatNumber(played) },
      { label: copy.rate, value: formatNumber(winRate(won, played)) },
      { label: copy.current, value: formatNumber(current) },
      { label: copy.best, value: formatNumber(best) },
    ]),
    h(
      'p',
      {},
      streakNow < current ? fill(copy.ended, { date }) : plural(copy.standsAt, streakNow, { date }),
    ),
    h(
      'div',
      { class: 'buttons even' },
      linkButton(historyCopy.toStats, href('stats'), 'primary'),
      button(copy.remove, remove, 'danger'),
    ),
  ];
}

export async function carryPage(
  { root, signal, setHeading }: ScreenContext,
  { entry, tries, readCircles }: CarryOptions,
): Promise<void> {
  setHeading(copy.title, copy.detail);
  carryAnswered.save(true);
  const held = h('section', { class: 'card carried' });
  const form = carryForm(tries, save);
  const intro = h('p');
  const filled = h('p', { class: 'carry-filled', role: 'status' });
  const formCard = card(
    copy.figures,
    intro,
    filled,
    form.el,
    soft(FEATURES.circle ? copy.onlyYours : copy.onlyYoursPlain),
  );

  async function draw(): Promise<Carried | undefined> {
    const [carried, { current }] = await Promise.all([
      carriedFigures.read(entry.id),
      readStreaks(entry),
    ]);
    held.hidden = !carried;
    intro.textContent = carried ? copy.correct : copy.intro;
    setChildren(held, carried && summary(carried, current, remove));
    return carried;
  }

  function moveTo(section: HTMLElement): void {
    const heading = section.querySelector('h2')!;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    section.scrollIntoView({ block: 'start' });
  }

  async function save(typed: Figures): Promise<boolean> {
    const isFirst = held.hidden;
    const isKept = await carriedFigures.save(entry.id, { game: entry.id, ...typed });
    if (isFirst) settings.change({ samples: 'removed' });
    askToPersist();
    filled.textContent = '';
    await draw();
    if (isKept) moveTo(held);
    return isKept;
  }

  async function remove(): Promise<void> {
    const question = {
      title: copy.removeTitle,
      text: copy.removeText,
      action: copy.remove,
      dangerous: true,
    };
    if (!(await askFirst(question))) return;
    await carriedFigures.remove(entry.id);
    await draw();
    moveTo(formCard);
    say(copy.removed);
  }

  function fillIn(read: Figures): void {
    form.show(read);
    filled.textContent = copy.filled;
    moveTo(formCard);
  }

  const [carried, circles] = await Promise.all([draw(), readCircles()]);
  if (signal.aborted) return;
  if (carried) form.show(carried);
  const everything = h('a', { href: href('history') }, historyCopy.everything);
  const sources = h(
    'div',
    { class: 'stack' },
    wordleCard(fillIn),
    circleCard(circles, fillIn),
    everything,
  );
  root.append(h('div', { class: 'page carry' }, held, formCard, sources));
}
