import { brand } from 'virtual:brand';
import { nextMidnight } from '../core/calendar.ts';
import { isOpen, numberOn, type CatalogEntry } from '../core/catalog-entry.ts';
import type { Round } from '../core/round.ts';
import { shareLine } from '../core/share-line.ts';
import { allRounds } from '../store/history.ts';
import { settings } from '../store/settings.ts';
import { everySecond, today } from '../ui/clock.ts';
import { h, type Child } from '../ui/dom.ts';
import type { ScreenContext } from '../ui/screen.ts';
import { shareButtons, siteAddress } from '../ui/share.ts';
import { fill } from '../ui/text.ts';
import copy from './copy/shelf-game.json';
import { gameRoute, shelfButton } from './frame.ts';
import { playAnother } from './practice.ts';
import { recordFigures } from './record-view.ts';

export interface ResultOptions {
  headline: string;
  /** The game's mosaic, above the headline. */
  picture?: Child;
  /** Below the headline. */
  summary?: Child;
  /** Below the buttons. */
  details?: Child;
  /** What follows the share line: symbols, and the same in words. Neither may spoil the puzzle. */
  share?: { symbols: string; words: string };
  /** For a round that is not the daily: what to offer in place of Play another. */
  actions?: Child;
}

interface Played {
  entry: CatalogEntry;
  round: Round;
}

function shareText({ entry, round }: Played, more: ResultOptions['share']): string {
  const { score = 0, outOf = 0, tags, key } = round;
  const { shareInWords, shareAddress } = settings.get();
  return [
    shareLine(brand.name, entry, { number: numberOn(entry, key), score, outOf, tags }),
    shareInWords ? more?.words : more?.symbols,
    shareAddress && siteAddress(gameRoute(entry)),
  ]
    .filter(Boolean)
    .join('\n');
}

function nextPuzzleLine({ entry, round }: Played, signal: AbortSignal): HTMLElement {
  const line = h('p', { class: 'soft' });
  function update(): void {
    const minutes = Math.ceil((nextMidnight(new Date()).getTime() - Date.now()) / 60_000);
    const wait = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
    const isLast = round.key === entry.until;
    const text =
      round.key < today() && isOpen(entry, today()) ? copy.newDay : fill(copy.next, wait);
    line.textContent = isLast ? copy.lastDay : text;
  }
  update();
  everySecond(update, signal);
  return line;
}

export const anotherButton = (context: ScreenContext, primary = true): HTMLElement =>
  h(
    'button',
    { class: primary ? 'button primary' : 'button', onclick: () => playAnother(context) },
    copy.another,
  );

/** A round's result. A daily one comes with Share, the player's record and the time to the next. */
export function resultPanel(
  context: ScreenContext,
  played: Played,
  { headline, picture, summary, details, share, actions }: ResultOptions,
): HTMLElement {
  const isDaily = played.round.mode === 'daily';
  const record = h('div', { class: 'game-record' });
  if (isDaily)
    void allRounds(played.entry.id).then((all) => record.append(recordFigures(played.entry, all)));
  const buttons = isDaily ? shareButtons(() => shareText(played, share)) : actions;
  return h(
    'section',
    { class: 'game-result' },
    picture,
    h('div', {}, h('h2', { tabindex: -1 }, headline), summary),
    h('div', { class: 'buttons' }, buttons ?? anotherButton(context)),
    details,
    isDaily && [record, nextPuzzleLine(played, context.signal)],
    h('div', { class: 'buttons' }, shelfButton()),
  );
}

/** Takes a screen reader to a result that has just appeared. */
export function focusResult(panel: HTMLElement): void {
  panel.querySelector('h2')!.focus({ preventScroll: true });
}
