import { daysBetween, type Day } from './calendar.ts';
import { MOST_POINTS, shareOfPoints, type CatalogEntry } from './catalog-entry.ts';
import { FIRST_EVENT_DAY, runFrom, type Slot } from './event-slot.ts';
import type { Game, Refusal } from './game.ts';
import { replay } from './play.ts';
import { seededRandom, type Random } from './random.ts';
import type { Round } from './round.ts';
import type { Schema } from './schema.ts';

/** An event takes one move a day. What earlier days left behind is part of the day's puzzle. */
export interface EventDay<Puzzle, Move> {
  puzzle: Puzzle;
  played?: {
    move: Move;
    /** From 0 up to 1. It is drawn from the turn's id, so nobody can pass it on or try again. */
    luck: number;
    score: number;
  };
}

export type Played<Puzzle, Move> = Required<EventDay<Puzzle, Move>>;

export interface EventDesign<Puzzle, Move, Why extends Refusal = Refusal> {
  id: string;
  slot: Slot;
  puzzle: Schema<Puzzle>;
  move: Schema<Move>;
  /** `run` is the same for everyone in one run, `day` counts from 0, and `earlier` is in order. */
  setUp(run: string, day: number, earlier: readonly Played<Puzzle, Move>[]): Puzzle;
  /** Every move that is allowed. */
  choices(puzzle: Puzzle): Move[];
  check(puzzle: Puzzle, move: Move): Why | null;
  score(puzzle: Puzzle, move: Move, luck: number): number;
}

/** Its data is the player's own daily rounds. */
export type EventGame<Puzzle, Move, Why extends Refusal = Refusal> = Game<
  Puzzle,
  EventDay<Puzzle, Move>,
  Move,
  readonly Round<Puzzle, Move>[],
  Why
>;

export const oneOf = <T>(items: readonly T[], random: Random): T =>
  items[Math.floor(random() * items.length)]!;

/** Plays the first `days` of a run, as practice and the simulations do. */
export function playRun<P, M>(
  design: EventDesign<P, M>,
  run: string,
  days: number,
  choose: (puzzle: P, earlier: readonly Played<P, M>[]) => M,
  random: Random,
): Played<P, M>[] {
  const earlier: Played<P, M>[] = [];
  while (earlier.length < days) {
    const puzzle = design.setUp(run, earlier.length, earlier);
    const [move, luck] = [choose(puzzle, earlier), random()];
    earlier.push({ puzzle, played: { move, luck, score: design.score(puzzle, move, luck) } });
  }
  return earlier;
}

/** The days that were played in the same run as `day`, and before it. */
export function earlierDays<P, M>(
  rules: Game<P, EventDay<P, M>, M>,
  slot: Slot,
  rounds: readonly Round<P, M>[],
  day: Day,
): Played<P, M>[] {
  const { from } = runFrom(slot, day);
  return rounds
    .filter(({ key }) => from <= key && key < day)
    .sort((a, b) => daysBetween(b.key, a.key))
    .map((round) => replay(rules, round))
    .filter((state): state is Played<P, M> => !!state.played);
}

export function eventGame<P, M, Why extends Refusal>(
  design: EventDesign<P, M, Why>,
): EventGame<P, M, Why> {
  const { id, slot, puzzle, move } = design;
  const rules: EventGame<P, M, Why> = {
    ...{ id, puzzle, move },
    daily(rounds, { day }) {
      const { from } = runFrom(slot, day);
      const index = Math.max(0, daysBetween(from, day));
      return design.setUp(`${id} ${from}`, index, earlierDays(rules, slot, rounds, day));
    },
    // A day from the middle of a run that somebody else began.
    deal(_, seed) {
      const random = seededRandom(seed);
      const day = Math.floor(random() * slot.days);
      const choose = (each: P): M => oneOf(design.choices(each), random);
      return design.setUp(seed, day, playRun(design, seed, day, choose, random));
    },
    start: (puzzle) => ({ puzzle }),
    check: (state, turn) => design.check(state.puzzle, turn.move),
    apply(state, { id, move }) {
      if (state.played || design.check(state.puzzle, move)) return state;
      const luck = seededRandom(id)();
      const score = Math.min(MOST_POINTS, design.score(state.puzzle, move, luck));
      return { ...state, played: { move, luck, score } };
    },
    result: ({ played }) => ({
      status: !played ? 'playing' : played.score > 0 ? 'won' : 'lost',
      ...{ score: played?.score ?? 0, outOf: MOST_POINTS, tags: [] },
    }),
  };
  return rules;
}

export type EventEntry<P, M, Why extends Refusal = Refusal> = CatalogEntry<EventGame<P, M, Why>> & {
  slot: Slot;
};

export const eventEntry = <P, M, Why extends Refusal>(
  design: EventDesign<P, M, Why>,
  card: Pick<CatalogEntry, 'title' | 'blurb' | 'emblem' | 'together'> & { scale: string },
): EventEntry<P, M, Why> => ({
  ...card,
  id: design.id,
  rules: eventGame(design),
  slot: design.slot,
  band: '--band-event',
  firstDay: FIRST_EVENT_DAY,
  streakByPlaying: true,
  points: shareOfPoints,
});
