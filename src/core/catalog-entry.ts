import { addDays, daysBetween, type Day } from './calendar.ts';
import type { Round } from './round.ts';

/** How a round went, whether it was stored here or read from a chat. */
export interface GameResult {
  score: number;
  /** The score that counts as perfect. A game may let a player pass it. */
  outOf: number;
  tags: readonly string[];
}

/**
 * What the shelf, Stats and Circle know of a game. An entry is pure and light, so a worker or
 * Node can import it; the game's screen is the `index.ts` beside it, loaded when first opened.
 */
export interface CatalogEntry {
  /** The name of the game's folder, its route, and `game` in its stored rounds. */
  id: string;
  title: string;
  blurb: string;
  band: '--band-a' | '--band-b' | '--band-c';
  /** The day of puzzle 1. */
  firstDay: Day;
  /** The first and last days of a limited event. */
  from?: Day;
  until?: Day;
  /**
   * Rows of stones: `#` is a light one, `o` an accent, `.` the ground, and a capital is lettered.
   * Rows of one length make a square, and rows of differing lengths a honeycomb.
   */
  emblem: readonly string[];
  /** Tags that a share line spells out after the score, such as `untimed`. */
  sharedTags?: readonly string[];
  /** For a game in which good play often loses: any finished daily round keeps the streak. */
  streakByPlaying?: boolean;
  /** Whether a stored or restored round has the shape that the game's rules expect. */
  isSound(round: Round): boolean;
  /** A whole number from 0 to 25 for a circle's season, never less for a higher score. */
  points(result: GameResult): number;
  /** How `points` works, in a sentence for players. */
  scale: string;
}

export const MOST_POINTS = 25;

export const isEvent = ({ from, until }: CatalogEntry): boolean => Boolean(from ?? until);

export function isOpen({ firstDay, from = firstDay, until }: CatalogEntry, day: Day): boolean {
  return from <= day && (until === undefined || day <= until);
}

/** A permanent game is there even when the clock is set before its first day. */
export const isOnShelf = (entry: CatalogEntry, day: Day): boolean =>
  !isEvent(entry) || isOpen(entry, day);

export const numberOn = (entry: CatalogEntry, day: Day): number =>
  daysBetween(entry.firstDay, day) + 1;

export const dayOf = (entry: CatalogEntry, number: number): Day =>
  addDays(entry.firstDay, number - 1);

/** A stored round's result, or null while it has nothing to show. */
export function resultOf(
  round: Pick<Round, 'status' | 'score' | 'outOf' | 'tags'>,
): GameResult | null {
  const { status, score = 0, outOf, tags } = round;
  return outOf && (status !== 'playing' || score > 0) ? { score, outOf, tags } : null;
}

/** Points that rise evenly between `[share of outOf, points]` steps and stay level after the last. */
export function pointsOnScale(
  { score, outOf }: GameResult,
  steps: readonly (readonly [share: number, points: number])[],
): number {
  const share = score / outOf;
  const next = steps.findIndex(([from]) => from > share);
  if (next <= 0) return steps.at(next)![1];
  const [[low, lowPoints], [high, highPoints]] = [steps[next - 1]!, steps[next]!];
  return Math.round(lowPoints + ((share - low) / (high - low)) * (highPoints - lowPoints));
}
