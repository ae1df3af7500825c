import { href } from '../../../core/address.ts';
import { resultPanel } from '../../../host/result.ts';
import { linkButton } from '../../../ui/button.ts';
import { card, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { formatDay, plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import gameCopy from '../copy/one-word.json';
import copy from '../copy/online-one-word.json';
import entry from '../entry.ts';
import { PASS_HOURS, type CircleDay, type CircleView } from '../rules/circle.ts';
import { guessForm, guessList, riddleForm, setterText, slab, type Send } from '../view/parts.ts';
import { roundFor } from './notes.ts';

/** Asks for a change under the circle's `one-word`. */
export type Ask = (path: string) => Send<object>;

const heading = (text: string): HTMLElement => h('h2', { tabindex: -1 }, text);

function guesses({ setter, shown }: CircleDay, options?: Parameters<typeof guessList>[1]): Child {
  const { guesses, setterPoints } = shown!;
  if (guesses.length === 0) return soft(copy.noGuesses);
  return [guessList(guesses, options), h('p', {}, setterText(setter, setterPoints, guesses))];
}

const answerSlab = ({ clue, shown }: CircleDay): HTMLElement =>
  slab(fill(gameCopy.clueWas, { clue }), shown!.answer, 'is-answer');

/** What tells the forms apart. While it stays the same, nothing typed in them is lost to a redraw. */
export function formKey({ id, today, days: [day], queue }: CircleView): string | undefined {
  if (day?.day !== today)
    return queue.some(({ isMe, isDue }) => isMe && isDue) ? `${id} set` : undefined;
  return day.isSetter || day.guess ? undefined : `${id} guess ${today}`;
}

export function todayPart(view: CircleView, ask: Ask, isTurning: boolean): Child {
  const day = view.days.find((each) => each.day === view.today);
  const due = view.queue.filter(({ isDue }) => isDue);
  if (!day && due.some(({ isMe }) => isMe))
    return [heading(copy.yourTurn), riddleForm(gameCopy.setIt, ask('clue'))];
  if (!day) {
    const name = due.map((member) => member.name).join(copy.or);
    return [heading(fill(copy.waitingFor, { name })), soft(fill(copy.passes, { n: PASS_HOURS }))];
  }
  const clue = slab(fill(copy.clueBy, { name: day.setter }), day.clue);
  if (!day.isSetter && !day.guess)
    return [clue, guessForm((word) => ask('guess')({ day: day.day, word }))];
  const time = `${view.resultsFrom}:00`;
  const awaited =
    view.awaited.length > 0 && soft(fill(copy.awaited, { names: view.awaited.join(', ') }));
  if (!day.shown)
    return [
      clue,
      heading(fill(copy.lockedIn, { word: day.guess! })),
      soft(fill(copy.resultsAt, { time })),
      awaited,
    ];
  const accept = (at: number, isAccepted: boolean): unknown =>
    ask('accepted')({ day: day.day, player: day.shown!.guesses[at]!.player, isAccepted });
  const list = guesses(day, { isTurning, ...(day.isSetter && { accept }) });
  if (day.scored === undefined)
    return [
      answerSlab(day),
      heading(copy.watching),
      list,
      awaited,
      soft(fill(copy.secretUntil, { time })),
    ];
  const marks = day.shown.guesses.map(({ points }) => points > 0);
  const tally = fill(copy.rightOf, { n: marks.filter(Boolean).length, of: marks.length });
  return resultPanel(
    { entry, round: roundFor(day, 0) },
    {
      props: { class: 'game-result' },
      picture: answerSlab(day),
      headline: plural(gameCopy.points, day.scored),
      note: [list, awaited],
      share: () => ({ symbols: marks.map((is) => (is ? '🟦' : '⬛')).join(''), words: tally }),
      details: linkButton(copy.seeTable, href('circle')),
    },
  );
}

/** The clue for the viewer's next turn, which is played for them when it comes. */
export function preparePart({ queue, prepared }: CircleView, ask: Ask): HTMLElement {
  const place = queue.findIndex(({ isMe }) => isMe);
  return h(
    'details',
    { class: 'card one-prepare' },
    h('summary', {}, prepared ? copy.prepared : copy.prepare),
    soft(place === 0 ? copy.youAreNext : plural(copy.turnsAway, place, { name: queue[0]!.name })),
    riddleForm(copy.keep, ask('clue'), prepared),
  );
}

export function earlierPart({ days, today }: CircleView): Child {
  const last = days.find(({ day }) => day < today);
  const title = last && formatDay(last.day, { weekday: 'long', day: 'numeric', month: 'short' });
  return last?.shown && card(title!, answerSlab(last), guesses(last));
}
