import { h } from '../../../../ui/dom.ts';
import { fill } from '../../../../ui/text.ts';
import copy from '../copy/review.json';
import type { CoachTurn } from '../rules/coach.ts';
import { isWon } from '../rules/summary.ts';
import { wordRow } from './word-row.ts';

const board = (player: string, turns: readonly CoachTurn[]): HTMLElement =>
  h(
    'div',
    {},
    h('h3', {}, player),
    h(
      'p',
      { class: 'soft' },
      isWon(turns) ? fill(copy.solvedIn, { n: turns.length }) : copy.unsolved,
    ),
    h(
      'ol',
      {},
      turns.map((turn) => h('li', {}, wordRow(turn))),
    ),
  );

export const bothGames = (
  yours: readonly CoachTurn[],
  coachTurns: readonly CoachTurn[],
): HTMLElement =>
  h('div', { class: 'both-games' }, board(copy.you, yours), board(copy.coach, coachTurns));
