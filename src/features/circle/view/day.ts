import { addDays, type Day } from '../../../core/calendar.ts';
import { button, buttons } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { formatDay, formatNumber } from '../../../ui/format.ts';
import { announce } from '../../../ui/messages.ts';
import { animate } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import { keepsScore, UNNAMED, type Page } from '../group.ts';
import { isUsableDay } from '../rules/circle.ts';
import type { PlayerDay, ScoredRound } from '../rules/ledger.ts';
import { playersOf } from '../rules/lists.ts';
import { dayBoard, lastPlayed, seasonOn, seasonTable, type Ranked } from '../rules/season.ts';
import { panel, playerCell, playerLink, rankMark, stepper } from './parts.ts';
import { listOf, pointsText, scoreText, shortDay } from './phrases.ts';
import { openCorrection, openTypeIn } from './result-form.ts';
import { paged } from './tables.ts';

const TURN: Keyframe[] = [
  { opacity: 0, transform: 'perspective(500px) rotateX(-80deg)' },
  { opacity: 1, transform: 'none' },
];
const TURNING = { duration: 380, easing: 'ease-out' };
const REVEAL_MS = 2000;
const LONGEST_WAIT_MS = 380;

/** The day that was last revealed. A correction redraws its board, and must not replay that. */
let revealed: Day | undefined;
addEventListener('hashchange', () => (revealed = undefined));

function roundChip(page: Page, round: ScoredRound): HTMLElement {
  const { player, game, score, rivals } = round;
  const content = [
    `${game.title} `,
    h('b', {}, scoreText(game, score)),
    rivals.length > 0 && [' ', h('em', {}, copy.disputed)],
  ];
  return player === UNNAMED || !keepsScore(page)
    ? h('span', { class: 'round-chip' }, content)
    : h(
        'button',
        {
          class: 'round-chip',
          'aria-haspopup': 'dialog',
          onclick: () => openCorrection(page, round),
        },
        content,
      );
}

export const roundChips = (page: Page, rounds: ScoredRound[]): HTMLElement =>
  h(
    'div',
    { class: 'round-chips' },
    rounds.map((round) => roundChip(page, round)),
  );

function boardRow(
  page: Page,
  { player, rank, rounds, sum, points }: Ranked<PlayerDay>,
): HTMLElement {
  return h(
    'li',
    {},
    rankMark(rank),
    playerCell(page, player, playerLink(page, player)),
    h(
      'p',
      { class: 'day-points' },
      h('b', {}, formatNumber(points)),
      h('span', { class: 'sr-only' }, ` ${copy.pointsHeading} `),
      sum > points && h('small', {}, fill(copy.heldFrom, { n: sum })),
    ),
    roundChips(page, rounds),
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
        animate(row, TURN, TURNING);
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
    animate(row, TURN, { ...TURNING, delay: index * wait, fill: 'backwards' });
  });
}

export function dayView(page: Page, asked: string): Child {
  const { ledger, show } = page;
  const day = isUsableDay(asked) ? asked : ledger.today;
  const board = dayBoard(ledger, day);
  const list = h('ol', { class: 'day-board' });
  const more = paged(list, board, 20, (played) => boardRow(page, played));
  if (revealed !== day) revealWorstFirst(list);
  revealed = day;

  const latest = [...ledger.days.keys()].findLast((other) => other < day);
  const absent = playersOf(seasonTable(ledger, seasonOn(ledger, day))).filter(
    (name) => !board.some(({ player }) => player === name),
  );
  const hasLater = day < ledger.today || day < lastPlayed(ledger);
  const isHeld = page.live && day === ledger.today;
  return panel(
    '',
    stepper(
      page,
      day === ledger.today ? copy.today : formatDay(day, { weekday: 'long' }),
      formatDay(day),
      [copy.earlierDay, day > ledger.start && ['day', addDays(day, -1)]],
      [copy.laterDay, hasLater && ['day', addDays(day, 1)]],
    ),
    buttons(
      board.length > 1 && revealButton(list, board),
      board.length === 0 &&
        latest &&
        button(fill(copy.seeDay, { day: shortDay(latest) }), () => show('day', latest), 'small'),
      keepsScore(page) && button(copy.typeIn, () => openTypeIn(page, day), 'small'),
    ),
    board.length === 0 ? !isHeld && h('p', {}, copy.dayEmpty) : [list, more],
    board.length > 0 &&
      soft(
        absent.length > 0 && !isHeld && `${fill(copy.absent, { players: listOf(absent) })} `,
        keepsScore(page) && copy.dayHelp,
      ),
  );
}
