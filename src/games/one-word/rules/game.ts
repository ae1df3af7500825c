import * as v from 'valibot';
import { MOST_POINTS } from '../../../core/catalog-entry.ts';
import type { Game } from '../../../core/game.ts';
import type { Result } from '../../../core/round.ts';
import { between } from '../../../core/schema.ts';
import { applyAtTable, checkAtTable, goesOf, TABLE_MOVES, totalsOf } from './table.ts';
import type { Table, TableMove, TableWhy } from './table.ts';
import { typedText, type IsOffensive } from './words.ts';

/** A day in a circle, which the server referees and this device only notes; or a game round a table. */
export type Puzzle = { clue: string; isSetter: boolean } | { table: true };
export type Move = TableMove | { played: true } | { scored: number };
export interface State {
  table?: Table;
  scored?: number;
}

function resultAt(table: Table): Omit<Result, 'tags'> {
  const goes = goesOf(table).length;
  return {
    status: !table.isFinished ? 'playing' : goes > 0 ? 'won' : 'lost',
    score: Math.max(0, ...totalsOf(table)),
    outOf: MOST_POINTS * Math.max(1, goes),
  };
}

const isNote = (move: Move): move is Exclude<Move, TableMove> =>
  'played' in move || 'scored' in move;

export const rules: Game<Puzzle, State, Move, IsOffensive, TableWhy> = {
  id: 'one-word',
  puzzle: v.union([
    v.object({ clue: typedText, isSetter: v.boolean() }),
    v.object({ table: v.literal(true) }),
  ]),
  move: v.union([
    ...TABLE_MOVES,
    v.object({ played: v.literal(true) }),
    v.object({ scored: between(0, MOST_POINTS) }),
  ]),
  // The day counts as played, and its score follows when the game is next opened.
  closingMove: { scored: 0 },
  daily: () => ({ table: true }),
  deal: () => ({ table: true }),
  start: (puzzle) => ('table' in puzzle ? { table: { names: [], past: [] } } : {}),
  check: ({ table }, { move }, isOffensive) =>
    table && !isNote(move) ? checkAtTable(table, move, isOffensive) : { kind: 'outOfTurn' },
  apply(state, { move }) {
    if ('scored' in move) return { ...state, scored: move.scored };
    return state.table && !isNote(move) ? { table: applyAtTable(state.table, move) } : state;
  },
  result({ table, scored }) {
    if (table) return { ...resultAt(table), tags: [] };
    const status = scored === undefined ? 'playing' : scored > 0 ? 'won' : 'lost';
    return { status, score: scored ?? 0, outOf: MOST_POINTS, tags: [] };
  },
};
