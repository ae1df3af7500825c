import * as v from 'valibot';
import { oneOf, type EventDesign } from '../../../core/event-game.ts';
import { seededRandom } from '../../../core/random.ts';
import { between } from '../../../core/schema.ts';

export const DAYS = 7;
export const STONES_A_DAY = 10;
export const MOST = { bank: 25, stake: 12 };
/** How often the week's worn coin lands on the side that it leans to. */
export const LEAN = 2 / 3;
export const SIDES = ['heads', 'tails'] as const;

export type Side = (typeof SIDES)[number];

export interface Puzzle {
  purse: number;
  daysLeft: number;
  leans: Side;
}

export interface Move {
  stones: number;
  /** Without one, the stones are banked. */
  call?: Side;
}

export type Why = { kind: 'tooMany' | 'noStake' };

export const mostFor = ({ purse }: Puzzle, call?: Side): number =>
  Math.min(purse, call ? MOST.stake : MOST.bank);

export const tossOf = ({ leans }: Puzzle, luck: number): Side =>
  luck < LEAN ? leans : SIDES.find((side) => side !== leans)!;

function check(puzzle: Puzzle, { stones, call }: Move): Why | null {
  if (stones > mostFor(puzzle, call)) return { kind: 'tooMany' };
  return call && stones === 0 ? { kind: 'noStake' } : null;
}

export const design: EventDesign<Puzzle, Move, Why> = {
  id: 'ante',
  slot: { fortnight: 2, days: DAYS },
  puzzle: v.object({
    purse: between(0, DAYS * STONES_A_DAY),
    daysLeft: between(1, DAYS),
    leans: v.picklist(SIDES),
  }),
  move: v.object({ stones: between(0, 999), call: v.optional(v.picklist(SIDES)) }),
  setUp(run, day, earlier) {
    const [last, daysLeft] = [earlier.at(-1), DAYS - day];
    const purse = last ? last.puzzle.purse - last.played.move.stones : daysLeft * STONES_A_DAY;
    return { purse, daysLeft, leans: oneOf(SIDES, seededRandom(run)) };
  },
  choices: (puzzle) =>
    Array.from({ length: MOST.bank + 1 }, (_, stones) => [
      { stones },
      ...SIDES.map((call) => ({ stones, call })),
    ])
      .flat()
      .filter((move) => !check(puzzle, move)),
  check,
  score: (puzzle, { stones, call }, luck) =>
    !call ? stones : call === tossOf(puzzle, luck) ? 2 * stones : 0,
};
