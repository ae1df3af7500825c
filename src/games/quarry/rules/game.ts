import * as v from 'valibot';
import { oneOf, type EventDesign } from '../../../core/event-game.ts';
import { seededRandom } from '../../../core/random.ts';
import { between } from '../../../core/schema.ts';

export const DAYS = 5;
export const WEATHERS = ['sun', 'rain', 'frost'] as const;
export const NAMES = ['mole', 'magpie', 'goat'] as const;
export const PLACES = ['meadow', 'stream', 'cliffs'] as const;

export type Weather = (typeof WEATHERS)[number];
export type Name = (typeof NAMES)[number];
export type Place = (typeof PLACES)[number];

/** `spread` is how far luck can move a haul, and `rest` is energy beyond one for each day. */
export const COMPANIONS: Record<
  Name,
  { likes: Weather; spread: number; rest: number; bonus: number }
> = {
  mole: { likes: 'rain', spread: 0.5, rest: 0, bonus: 1.5 },
  magpie: { likes: 'sun', spread: 1.5, rest: 0, bonus: 1.5 },
  goat: { likes: 'frost', spread: 1, rest: 1, bonus: 1.3 },
};

const TRIPS: Record<Place, { energy: number; mean: number; spread: number }> = {
  meadow: { energy: 0, mean: 6, spread: 2 },
  stream: { energy: 1, mean: 10, spread: 3 },
  cliffs: { energy: 2, mean: 14, spread: 6 },
};

export interface Puzzle {
  /** From today to Friday. */
  forecast: Weather[];
  /** Missing until one is chosen. */
  kept?: { name: Name; energy: number };
}

export interface Move {
  name: Name;
  place: Place;
}

export type Why = { kind: 'kept' | 'tired' };

export const costOf = (place: Place): number => TRIPS[place].energy;

export const energyOf = ({ forecast, kept }: Puzzle, name: Name): number =>
  kept?.energy ?? forecast.length + COMPANIONS[name].rest;

/** The least and the most that a trip can bring back. */
export function rangeOf({ forecast }: Puzzle, { name, place }: Move): [number, number] {
  const [companion, trip] = [COMPANIONS[name], TRIPS[place]];
  const mean = Math.round(trip.mean * (forecast[0] === companion.likes ? companion.bonus : 1));
  const spread = Math.min(25 - mean, Math.round(trip.spread * companion.spread));
  return [mean - spread, mean + spread];
}

function check(puzzle: Puzzle, { name, place }: Move): Why | null {
  if (puzzle.kept && puzzle.kept.name !== name) return { kind: 'kept' };
  return costOf(place) > energyOf(puzzle, name) ? { kind: 'tired' } : null;
}

const name = v.picklist(NAMES);

export const design: EventDesign<Puzzle, Move, Why> = {
  id: 'quarry',
  slot: { fortnight: 1, days: DAYS },
  puzzle: v.object({
    forecast: v.pipe(v.array(v.picklist(WEATHERS)), v.minLength(1), v.maxLength(DAYS)),
    kept: v.optional(v.object({ name, energy: between(0, DAYS + 1) })),
  }),
  move: v.object({ name, place: v.picklist(PLACES) }),
  setUp(run, day, earlier) {
    const random = seededRandom(run);
    const forecast = Array.from({ length: DAYS }, () => oneOf(WEATHERS, random)).slice(day);
    const last = earlier.at(-1);
    if (!last) return { forecast };
    const { name, place } = last.played.move;
    return { forecast, kept: { name, energy: energyOf(last.puzzle, name) - costOf(place) } };
  },
  choices: (puzzle) =>
    NAMES.flatMap((name) => PLACES.map((place) => ({ name, place }))).filter(
      (move) => !check(puzzle, move),
    ),
  check,
  score(puzzle, move, luck) {
    const [least, most] = rangeOf(puzzle, move);
    return least + Math.floor(luck * (most - least + 1));
  },
};
