import * as v from 'valibot';
import type { Upgrade } from '../../../core/format-1.ts';
import { finite } from '../../../core/schema.ts';
import type { HuntPuzzle } from './hunt.ts';

const movesSchema = v.array(
  v.union([
    v.object({ start: finite }),
    v.object({ end: v.literal(true) }),
    v.object({ word: v.string(), at: v.optional(finite) }),
  ]),
);

/** Format 1 kept the start's time in its move, and each word's as seconds since then. */
export const upgradeHunt: Upgrade = ({ puzzle, moves: stored, startedAt, status }, lastAt) => {
  const moves = v.parse(movesSchema, stored);
  const { seconds = Infinity } = puzzle as HuntPuzzle;
  const start = moves.find((move) => 'start' in move)?.start;
  const turns: ReturnType<Upgrade>['turns'] =
    start === undefined ? [] : [{ id: `start ${start}`, at: start, move: { start: {} } }];
  let latest = start ?? startedAt;
  for (const [index, move] of moves.entries()) {
    if (!('word' in move)) continue;
    const at = (start ?? startedAt) + 1000 * Math.min(move.at ?? 0, seconds - 1) + index + 1;
    latest = Math.max(latest, at);
    turns.push({ id: move.word, at, move: { word: move.word } });
  }
  if (status !== 'playing' && moves.some((move) => 'end' in move)) {
    turns.push({ id: 'end of round', at: Math.max(latest + 1, lastAt), move: { end: true } });
  }
  return { puzzle, turns };
};
