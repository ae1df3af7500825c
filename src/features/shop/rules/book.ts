import type { Day } from '../../../core/calendar.ts';
import type { Line } from './ledger.ts';

// The Book: one wager a day in each live circle, on who will score most tomorrow.

export const STAKE = { least: 5, most: 100 };
/** The odds follow the form of so many days. */
export const FORM_DAYS = 28;

/** The points of each player who played on a day, before the circle's daily limit. */
export type Board = readonly { player: string; sum: number }[];

export interface Runner {
  player: string;
  name: string;
  /** What a stake of 10 pays back. */
  tenths: number;
}

export interface Wager {
  line: Line;
  circle: string | null;
  on: Day;
  /** Null once the circle or that player's account has gone. */
  pick: string | null;
  tenths: number;
}

export interface Book {
  circles: { id: string; name: string; on: Day; isClosed: boolean; runners: Runner[] }[];
  /** All of the caller's, latest first. */
  wagers: Wager[];
}

/** A player's part in topping a board: all of it, a share in a tie, or none. */
function shareOf(board: Board, player: string): number {
  const most = Math.max(...board.map(({ sum }) => sum));
  const leaders = board.filter(({ sum }) => sum === most);
  return leaders.some((leader) => leader.player === player) ? 1 / leaders.length : 0;
}

/** Fair odds, as if each of the runners had also won one day. */
export function oddsOf(boards: readonly Board[], runners: number, player: string): number {
  const contests = boards.filter(({ length }) => length > 1);
  const wins = contests.reduce((sum, board) => sum + shareOf(board, player), 0);
  return Math.max(11, Math.floor((10 * (contests.length + runners)) / (wins + 1)));
}

/** With no contest, or nobody to have backed, the stake comes back. */
export const payoutOf = (
  board: Board,
  pick: string | null,
  stake: number,
  tenths: number,
): number =>
  board.length < 2 || pick === null
    ? stake
    : Math.floor((stake * tenths * shareOf(board, pick)) / 10);
