import { nextMidnight, type Day } from '../core/calendar.ts';
import { button, buttons } from '../ui/button.ts';
import { everySecond, today } from '../ui/clock.ts';
import { h, setChildren, type Child, type Props } from '../ui/dom.ts';
import type { ScreenContext } from '../ui/screen.ts';
import { shareButtons } from '../ui/share.ts';
import copy from './copy/result-panel.json';
import { smallPrint } from './publisher.ts';
import type { Session } from './session.ts';
import { resultText, type Shared } from './share.ts';

const FOCUS_STOP_MS = 200;

export interface ResultOptions {
  /** The panel's class and other attributes, which choose its layout. */
  props: Props;
  headline: string;
  /** The game's mosaic, before the headline. */
  picture?: Child;
  /** Below the headline. */
  summary?: Child;
  /** Above the buttons. */
  note?: Child;
  /** Gives Share and Copy. */
  share?(): Shared;
  /** The buttons of a result that is not shared. */
  actions?: Child;
  /** Below the buttons. */
  details?: Child;
}

/** Any game's result. */
export function resultPanel(
  { entry, round }: Pick<Session, 'entry' | 'round'>,
  { props, headline, picture, summary, note, share, actions, details }: ResultOptions,
): HTMLElement {
  return h(
    'section',
    props,
    picture,
    h('div', { class: 'verdict' }, h('h2', { tabindex: -1 }, headline), summary),
    note,
    buttons(share ? shareButtons(() => resultText(entry, round, share())) : actions),
    details,
    smallPrint({ hasLogo: false }),
  );
}

/** Counts down to the puzzle after `day`'s, and then offers it. */
export function nextPuzzle(
  { signal, reopen }: ScreenContext,
  day: Day,
  label: (left: Record<'hours' | 'minutes' | 'seconds', number>) => Child,
): HTMLElement {
  const waiting = h('p', { class: 'next-puzzle' });
  const offer = button(copy.newPuzzle, reopen);
  const el = buttons();
  function tick(): void {
    const now = new Date();
    const left = Math.ceil((nextMidnight(now).getTime() - now.getTime()) / 1000);
    const shown = day === today() ? waiting : offer;
    setChildren(
      waiting,
      label({
        hours: Math.floor(left / 3600),
        minutes: Math.floor(left / 60) % 60,
        seconds: left % 60,
      }),
    );
    if (el.firstChild !== shown) el.replaceChildren(shown);
  }
  tick();
  everySecond(tick, signal);
  return el;
}

/** Takes a screen reader to a result that has just appeared. */
export function focusResult(panel: HTMLElement): void {
  const focus = (el: HTMLElement): void => el.focus({ preventScroll: true });
  const headline = panel.querySelector('h2')!;
  // Orca says nothing of a focus that comes from something that has gone, so it comes by a stop.
  const stop = headline.parentElement!;
  stop.tabIndex = -1;
  focus(stop);
  setTimeout(() => document.activeElement === stop && focus(headline), FOCUS_STOP_MS);
}
