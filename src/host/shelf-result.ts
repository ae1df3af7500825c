import { addDays } from '../core/calendar.ts';
import { isOnShelf } from '../core/catalog-entry.ts';
import { button } from '../ui/button.ts';
import { soft } from '../ui/controls.ts';
import { h } from '../ui/dom.ts';
import type { ScreenContext } from '../ui/screen.ts';
import { fill } from '../ui/text.ts';
import copy from './copy/shelf-game.json';
import { nextGameSlot } from './next-game.ts';
import { placesRow } from './places.ts';
import { playAnother } from './practice.ts';
import { recordFigures } from './record-view.ts';
import { nextPuzzle, resultPanel, type ResultOptions } from './result.ts';
import { roundsOf } from './rounds.ts';
import type { Session } from './session.ts';

export const anotherButton = (
  { entry, round }: Session,
  label = copy.another,
  look = 'primary',
): HTMLElement => button(label, () => playAnother(entry.rules, round.mode), look);

/** A shelf game's result. A daily one comes with Share, the player's record and the time to the next. */
export function shelfResult(
  context: ScreenContext,
  session: Session,
  options: Omit<ResultOptions, 'props'>,
): HTMLElement {
  const { entry, round } = session;
  const props = { class: 'game-result' };
  if (round.mode !== 'daily') {
    const { actions = anotherButton(session), details } = options;
    return resultPanel(session, {
      ...options,
      props,
      share: undefined,
      actions,
      details: [placesRow(), details],
    });
  }
  const record = h('div', { class: 'game-record' });
  void roundsOf(entry.rules)
    .list()
    .then((all) => record.append(recordFigures(entry, all)));
  const next = !isOnShelf(entry, addDays(round.key, 1))
    ? soft(copy.lastDay)
    : nextPuzzle(context, round.key, (left) => fill(copy.next, left));
  return resultPanel(session, {
    ...options,
    props,
    details: [nextGameSlot(context, entry.id), placesRow(), options.details, record, next],
  });
}
