import { card, soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { numberCell, tableHead } from '../../../ui/table.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/ring.json';
import type { RingView } from '../rules/view.ts';
import { seatName } from './wording.ts';

const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

function scorecard(view: RingView, seat: number): HTMLElement {
  const { tiles, wrong } = view.summary!.cards[seat]!;
  const guessed = view.summary!.words.filter((_, meta) => view.metas[meta]!.obtained === seat);
  const deeds = [
    plural(copy.tiles, total(tiles)),
    guessed.length > 0 && fill(copy.guessed, { words: guessed.join(', ').toUpperCase() }),
    view.seats[seat]!.guess === 'out' && copy.guessedWrong,
  ];
  const letters = [...wrong.toUpperCase()].join(' ');
  return h(
    'li',
    {},
    h(
      'div',
      {},
      h('p', {}, h('b', {}, seatName(view, seat)), ' · ', deeds.filter(Boolean).join(' · ')),
      soft(wrong ? plural(copy.wrongLetters, wrong.length, { letters }) : copy.noWrong),
    ),
  );
}

function tilesTable(view: RingView): HTMLElement {
  const { cards, best } = view.summary!;
  const rows = cards.map(({ tiles }, seat) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, seatName(view, seat)),
      tiles.map((count, board) =>
        numberCell(best[board]!.includes(seat) ? h('b', {}, count) : count),
      ),
      numberCell(total(tiles)),
    ),
  );
  const head = tableHead([copy.player, ...best.map((_, board) => board + 1), copy.total]);
  return h('table', { class: 'table ring-tiles' }, head, h('tbody', {}, rows));
}

function bestList(view: RingView): HTMLElement {
  const row = (seats: number[], board: number): HTMLElement =>
    h(
      'div',
      {},
      h('dt', {}, fill(copy.board, { n: board + 1 })),
      h('dd', {}, seats.map((seat) => seatName(view, seat)).join(', ') || copy.nobody),
    );
  return h('dl', { class: 'ring-best' }, view.summary!.best.map(row));
}

/** Who did what, in a game that is over. */
export function scorecards(view: RingView): Child {
  const isTeam = view.seats.length > 1;
  const cards = view.seats.map((_, seat) => scorecard(view, seat));
  return [
    card(isTeam ? copy.scorecards : copy.scorecard, h('ul', { class: 'rows ring-cards' }, cards)),
    isTeam && card(copy.bestOfBoards, bestList(view)),
    card(copy.tilesFilled, tilesTable(view)),
  ];
}
