import type { Badge } from '../core/badges.ts';
import type { CatalogEntry } from '../core/catalog-entry.ts';
import type { Round } from '../core/round.ts';
import type { Streaks } from '../core/streaks.ts';
import type { Child } from '../ui/dom.ts';

// What passes between Stats and a game. See docs/contributors/adding-a-game.md.

export interface StatsContext {
  /** Aborts when another game is chosen, or Stats is left. */
  signal: AbortSignal;
  /** The cards of streak milestones and badges, which look alike in every game. */
  awardCards(streaks: Streaks, badges: Badge[]): Child;
}

/** One game's part of Stats. It keeps itself up to date until the signal aborts. */
export type StatsPart = (context: StatsContext) => Promise<Child>;

/** The default export of a shelf game's `stats.ts`. Both functions get all of its rounds. */
export interface ShelfStats {
  entry: CatalogEntry;
  cards?(rounds: Round[]): Child;
  badges?(rounds: Round[]): Badge[];
}
