import { addDays, type Day } from '../../../core/calendar.ts';
import { button, buttons } from '../../../ui/button.ts';
import { today } from '../../../ui/clock.ts';
import { soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { formatDay, formatNumber } from '../../../ui/format.ts';
import { announce } from '../../../ui/messages.ts';
import { animate } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import { UNNAMED, type Desk } from '../group.ts';
import { isUsableDay } from '../rules/circle.ts';
import type { PlayerDay, ScoredRound } from '../rules/ledger.ts';
import { dayBoard, seasonOn, seasonTable, type Ranked } from '../rules/season.ts';
import { paged, playerLink, playerStone, rankMark, stepper } from './parts.ts';
import { listOf, pointsText, scoreText, shortDay } from './phrases.ts';
import { openResultForm } from './result-form.ts';

const TURN: Keyframe[] = [
  { opacity: 0, transform: 'perspective(500px) rotateX(-80deg)' },
  { opacity: 1, transform: 'none' },
];
const REVEAL_MS = 2000;
const LONGEST_WAIT_MS = 380;

/** The day that was last revealed. A correction redraws its board, and must not replay that. */
let revealed: Day | undefined;
addEventListener('hashchange', () => (revealed = undefined));

export function roundChip(desk: Desk, round: ScoredRound): HTMLElement {
  const { player, game, score, rivals } = round;
  const content = [
    `${game.title} `,
    h('b', {}, scoreText(game, score)),
    rivals.length > 0 && [' ', h('em', {}, copy.disputed)],
  ];
  return player === UNNAMED
    ? h('span', { class: 'round-chip' }, content)
    : h(
        'button',
        {
          class: 'round-chip',
          'aria-haspopup': 'dialog',
          onclick: () => openResultForm(desk, round),
        },
        content,
      );
}

function boardRow(
  desk: Desk,
  { player, rank, rounds, sum, points }: Ranked<PlayerDay>,
): HTMLElement {
  return h(
    'li',
    {},
    rankMark(rank),
    h(
      'div',
      { class: 'player-cell' },
      playerStone(desk, player),
      h('div', {}, playerLink(desk, player)),
    ),
    h(
      'p',
      { class: 'day-points' },
      h('b', {}, formatNumber(points)),
      h('span', { class: 'sr-only' }, ` ${copy.pointsHeading} `),
      sum > points && h('small', {}, fill(copy.heldFrom, { n: sum })),
    ),
    h(
      'div',
      { class: 'round-chips' },
      rounds.map((round) => roundChip(desk, round)),
    ),
  );
}

/** Covers the board, then turns it over a player at each press: for reading out to the group. */
function revealButton(list: HTMLElement, board: Ranked<PlayerDay>[]): HTMLElement {
  let covered = 0;
  const control = button(
    copy.revealSlowly,
    () => {
      if (covered === 0) {
        covered = list.children.length;
        for (const row of list.children) row.classList.add('covered');
      } else {
        const [row, { player, rank, points }] = [list.children[--covered]!, board[covered]!];
        row.classList.remove('covered');
        animate(row, TURN, { duration: 380, easing: 'ease-out' });
        announce(`${rank}. ${player}, ${pointsText(points)}`);
      }
      control.textContent = covered === 0 ? copy.revealSlowly : copy.revealNext;
    },
    'small',
  );
  return control;
}

function revealWorstFirst(list: HTMLElement): void {
  const wait = Math.min(LONGEST_WAIT_MS, REVEAL_MS / list.children.length);
  [...list.children].reverse().forEach((row, index) => {
    animate(row, TURN, {
      duration: 380,
      delay: index * wait,
      easing: 'ease-out',
      fill: 'backwards',
    });
  });
}

export function dayView(desk: Desk, asked: string): Child {
  const { ledger, show } = desk;
  const day = isUsableDay(asked) ? asked : today();
  const board = dayBoard(ledger, day);
  const list = h('ol', { class: 'day-board' });
  const more = paged(list, board, 20, (played) => boardRow(desk, played));
  if (revealed !== day) revealWorstFirst(list);
  revealed = day;

  const latest = [...ledger.days.keys()].findLast((other) => other < day);
  const absent = seasonTable(ledger, seasonOn(ledger, day))
    .map(({ player }) => player)
    .filter((name) => !board.some(({ player }) => player === name));
  const hasLater = day < today() || day < ledger.heardUntil;
  return h(
    'section',
    { class: 'card' },
    stepper(
      day === today() ? copy.today : formatDay(day, { weekday: 'long' }),
      formatDay(day),
      { label: copy.earlierDay, go: day > ledger.start && (() => show(`day/${addDays(day, -1)}`)) },
      { label: copy.laterDay, go: hasLater && (() => show(`day/${addDays(day, 1)}`)) },
    ),
    buttons(
      board.length > 1 && revealButton(list, board),
      board.length === 0 &&
        latest &&
        button(fill(copy.seeDay, { day: shortDay(latest) }), () => show(`day/${latest}`), 'small'),
      button(copy.typeIn, () => openResultForm(desk, { day }), 'small'),
    ),
    board.length === 0 ? h('p', {}, copy.dayEmpty) : [list, more],
    board.length > 0 &&
      soft(absent.length > 0 && `${fill(copy.absent, { players: listOf(absent) })} `, copy.dayHelp),
  );
}
