import { href } from '../../../core/address.ts';
import { formatClock } from '../../../host/clock.ts';
import type { LiveRound } from '../../../host/room-screen.ts';
import { buttons } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { shareButtons, siteAddress } from '../../../ui/share.ts';
import { fill, upper } from '../../../ui/text.ts';
import { createMedallion, liftMedallion } from '../view/medallion.ts';
import { ordinal } from '../view/phrases.ts';
import { chosenSquares } from '../view/share-text.ts';
import copy from './copy/online-race.json';
import { miniBoard } from './racers.ts';
import type { RaceMove, Racer, RaceView, RaceWhy } from './rules/race.ts';

export type Race = LiveRound<RaceView, RaceMove, RaceWhy>;

function headline(winners: Racer[], me: Racer): string {
  if (winners.length !== 1) return winners.length > 1 ? copy.tie : copy.nobody;
  return winners[0] === me ? copy.youWin : fill(copy.wins, { name: winners[0]!.name });
}

function shareText({ tries, racers }: RaceView, { place, marks }: Racer): string {
  const squares = chosenSquares();
  const values = {
    place: ordinal((place ?? 1) - 1),
    players: racers.length,
    score: marks.length,
    tries,
  };
  return [
    fill(place ? copy.share : copy.shareUnsolved, values),
    ...marks.map((row) => row.map((mark) => squares[mark]).join('')),
    siteAddress(href('race')),
  ].join('\n');
}

export function raceResult({ view, me: id, code, waysOn }: Race, isFresh: boolean): HTMLElement {
  const racers = view.racers.toSorted((a, b) => (a.place ?? 99) - (b.place ?? 99));
  const me = racers.find((racer) => racer.id === id)!;
  const row = (racer: Racer): HTMLElement => {
    const { name, place, marks, words = [], time = 0 } = racer;
    const board = miniBoard(view.length, marks.length);
    board.show(marks, words);
    const how = plural(copy.inGuesses, marks.length, {
      time: formatClock(Math.round(time / 1000)),
    });
    return h(
      'li',
      {},
      h('b', { class: 'race-place' }, place ? ordinal(place - 1) : '–'),
      h(
        'div',
        {},
        h('p', {}, h('bdi', {}, racer === me ? copy.you : name)),
        soft(place ? how : copy.unsolved),
        h('p', { class: 'sr-only' }, words.join(', ')),
      ),
      board.el,
    );
  };
  const medallion =
    me.place === 1 && createMedallion(me.marks.length, code + view.startsAt, copy.youWin);
  if (medallion && isFresh) liftMedallion(medallion)();
  return h(
    'section',
    { class: `game-result race-result${isFresh ? ' fresh' : ''}` },
    medallion,
    h(
      'div',
      {},
      h(
        'h2',
        { tabindex: -1 },
        headline(
          racers.filter(({ place }) => place === 1),
          me,
        ),
      ),
      h('p', {}, fill(copy.answer, { word: upper(view.answer!) })),
    ),
    waysOn,
    h('ol', { class: 'card race-places' }, racers.map(row)),
    buttons(shareButtons(() => shareText(view, me))),
  );
}
