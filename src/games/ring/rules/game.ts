import * as v from 'valibot';
import type { Game } from '../../../core/game.ts';
import { replay } from '../../../core/play.ts';
import type { Round } from '../../../core/round.ts';
import { between, matching, type Schema } from '../../../core/schema.ts';
import { apply, check, moveSchema, result, type Move, type Why } from './moves.ts';
import { pickRing } from './pick.ts';
import { entriesOf, type Place, type RingPuzzle } from './puzzle.ts';
import { recordSchema, resultOf, type RingRecord } from './record.ts';
import { advance } from './rotation.ts';
import { SIZES, startRing, TIMERS, type RingState, type Setting } from './state.ts';
import { recordOf } from './summary.ts';

/** A game that was played in a room, whose puzzle stays on the server. */
export interface Kept {
  kept: RingRecord;
}

export type RingRound = Round<Setting | Kept, Move>;

/** Enough for a ring from a backup to be replayed and drawn. */
function holdsTogether({ size, boards, metas }: RingPuzzle): boolean {
  const hasLetter = ([board, cell]: Place): boolean =>
    /[a-z]/.test(boards[board]?.rows.join('')[cell] ?? '');
  return (
    boards.length === size &&
    metas.length === size &&
    metas.every(({ word, cells }) => word.length === cells.length && cells.every(hasLetter)) &&
    boards.every(
      ({ rows, clues }) =>
        rows.length === size &&
        rows.every((row) => row.length === size) &&
        clues.length > 0 &&
        clues.length === entriesOf(rows).length &&
        clues.every(({ opens }) => !opens || !('letter' in opens) || hasLetter(opens.letter)),
    )
  );
}

const place = v.tuple([between(0, 6), between(0, 48)]);
const opens = v.union([
  v.object({ letter: place }),
  v.object({ rotations: between(0, 999) }),
  v.object({ words: between(0, 999) }),
]);
const board = v.object({
  rows: v.array(matching(/^[a-z#]+$/)),
  clues: v.array(v.object({ text: v.string(), opens: v.optional(opens) })),
});
const ringSchema: Schema<RingPuzzle> = v.pipe(
  v.object({
    id: v.string(),
    size: v.picklist(SIZES),
    theme: v.string(),
    boards: v.array(board),
    metas: v.array(v.object({ word: matching(/^[a-z]+$/), cells: v.array(place) })),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.typed && !holdsTogether(dataset.value)) addIssue();
  }),
);

/** Solo play, and what a history holds. `Data` is the rings that ship with the site. */
export const rules: Game<Setting | Kept, RingState | Kept, Move, readonly RingPuzzle[], Why> = {
  id: 'ring',
  puzzle: v.union([
    v.object({ ring: ringSchema, every: v.picklist(TIMERS), again: v.optional(v.literal(true)) }),
    v.object({ kept: recordSchema }),
  ]) as Schema<Setting | Kept>,
  move: moveSchema,
  daily: (bank, { day }) => ({ ring: pickRing(bank, day, []), every: 0 }),
  deal(bank, seed, _, recent) {
    const ids = recent.flatMap((puzzle) => ('ring' in puzzle ? puzzle.ring.id : []));
    return { ring: pickRing(bank, seed, ids), every: 0 };
  },
  start: (puzzle) => ('kept' in puzzle ? puzzle : startRing(puzzle)),
  check: (state, turn) => ('kept' in state ? { kind: 'ended' } : check(state, turn)),
  apply: (state, turn) => ('kept' in state ? state : apply(state, turn)),
  result: (state, now) => ('kept' in state ? resultOf(state.kept) : result(state, now)),
  oneSitting: true,
};

/** How a stored round ended; nothing for one that is under way. */
export function recordOfRound(round: RingRound): RingRecord | undefined {
  const state = replay(rules, round);
  if ('kept' in state) return state.kept;
  const last = advance(state, round.seenAt);
  return last.end ? recordOf(last) : undefined;
}
