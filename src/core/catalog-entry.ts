import { href } from './address.ts';
import { addDays, daysBetween, type Day } from './calendar.ts';
import { runFrom, type Slot } from './event-slot.ts';
import type { Upgrade } from './format-1.ts';
import type { Game, PuzzleDay } from './game.ts';
import { isOver, type Round } from './round.ts';

/** How a round went, whether it was stored here or read from a chat. */
export interface GameResult {
  score: number;
  /** The score that counts as perfect. A game may let a player pass it. */
  outOf: number;
  tags: readonly string[];
}

/** A game that is scored in points. */
interface InPoints {
  /** A whole number from 0 to 25 for a circle's season, never less for a higher score. */
  points(result: GameResult): number;
  /** How `points` works, in a sentence for players. */
  scale: string;
}

/** A game that is won in so many guesses, the fewer the better. */
interface InGuesses {
  tries: number;
  /** What follows the score in the share text of a puzzle played after its day. */
  lateMark: string;
}

/** What a round's row in a spreadsheet says beyond its place, by column. */
export type Details = Partial<
  Record<'result' | 'guesses' | 'score' | 'out_of' | 'answer' | 'words' | 'from', string | number>
>;

interface Listing<Rules extends Game> {
  /** The name of the game's folder, and `game` in its stored rounds. */
  id: string;
  rules: Rules;
  title: string;
  blurb: string;
  /** The token of its colour, such as `--band-a`. */
  band: string;
  /** Where it is played, if not at `#/games/<id>`. */
  address?: string;
  /** The day of puzzle 1. */
  firstDay: Day;
  /** The first and last days of a limited event. */
  from?: Day;
  until?: Day;
  /** For an event that comes round by the calendar. */
  slot?: Slot;
  /** For one that a circle also builds together: its progress, with `{n}` and `{of}`. */
  together?: string;
  /**
   * Rows of stones: `#` is a light one, `o` an accent, `.` the ground, and a capital is lettered.
   * Rows of one length make a square, and rows of differing lengths a honeycomb.
   */
  emblem: readonly string[];
  /** Tags that a share text tells of, such as `untimed`. */
  sharedTags?: readonly string[];
  /** For a game in which good play often loses: any finished daily round keeps the streak. */
  streakByPlaying?: boolean;
  /**
   * It cannot be played alone, so nobody is urged to. A live circle's server scores it, and takes
   * no device's word for a round.
   */
  needsCompany?: boolean;
  /** Whether this site can show a round from a backup. */
  canShow?(round: Round): boolean;
  details?(round: Round): Details;
  /** For a game that was stored in format 1. */
  upgrade?: Upgrade;
}

/**
 * What the host, the shelf, Stats, Circle and backups know of a game. An entry is pure and light,
 * so a worker or Node can import it; the game's screens and puzzles load when it is first opened.
 */
export type CatalogEntry<Rules extends Game = Game> = Listing<Rules> & (InPoints | InGuesses);

export type Dates = Pick<CatalogEntry, 'firstDay' | 'from' | 'until' | 'slot'>;

export const MOST_POINTS = 25;

export const isEvent = ({ from, until, slot }: Dates): boolean => Boolean(from ?? until ?? slot);

/** The days on which a game is open. For one that comes round, the run at `day` or the next. */
export const openDays = (
  { firstDay, from = firstDay, until, slot }: Dates,
  day: Day,
): { from: Day; until?: Day } => (slot ? runFrom(slot, day) : { from, until });

export function isOpen(dates: Dates, day: Day): boolean {
  const { from, until } = openDays(dates, day);
  return from <= day && (until === undefined || day <= until);
}

/** A permanent game is there even when the clock is set before its first day. */
export const isOnShelf = (entry: Dates, day: Day): boolean => !isEvent(entry) || isOpen(entry, day);

export const numberOn = (entry: CatalogEntry, day: Day): number =>
  daysBetween(entry.firstDay, day) + 1;

export const dayOf = (entry: CatalogEntry, number: number): Day =>
  addDays(entry.firstDay, number - 1);

export const puzzleDay = (entry: CatalogEntry, day: Day): PuzzleDay => ({
  day,
  number: numberOn(entry, day),
});

export const addressOf = (entry: CatalogEntry, ...parts: string[]): string =>
  entry.address ?? href('games', entry.id, ...parts);

/** Whether a round has a result to show. Points show as they are earned, and guesses at the end. */
export const hasResult = (entry: CatalogEntry, round: Round): boolean =>
  isOver(round) || ('points' in entry && round.score > 0);

/** Such as `41/60`, or `3/6` and `X/6` in a game of guesses. */
export const scoreText = (entry: CatalogEntry, { status, score, outOf }: Round): string =>
  `${'tries' in entry && status === 'lost' ? 'X' : score}/${outOf}`;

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

/** For a game whose score is as good as its points. */
export const shareOfPoints = (result: GameResult): number =>
  pointsOnScale(result, [
    [0, 0],
    [1, MOST_POINTS],
  ]);
