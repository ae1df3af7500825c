import type { CatalogEntry } from '../../../core/catalog-entry.ts';
import type { Kind } from '../../../core/kind.ts';
import type { Round } from '../../../core/round.ts';
import type { Settings } from '../../../core/settings.ts';

export const LISTS = ['puzzles', 'circles'] as const;

export type List = (typeof LISTS)[number];

/** All that is worth carrying to another device. */
export interface History extends Record<List, unknown[]> {
  player: { name: string; createdAt: number };
  /** Only those that the player chose. */
  settings: Partial<Settings>;
  rounds: Round[];
}

/** A way to write a game's daily rounds far smaller than they are stored. */
export interface Columns {
  /** The game's id. */
  game: string;
  /** Whether the columns can hold this round. Any other travels as it is. */
  fits(round: Round): boolean;
  pack(rounds: Round[]): unknown;
  /** Rounds in format 1, still to be checked, or nothing when the columns do not add up. */
  unpack(data: unknown): unknown[] | undefined;
}

/** What the readers and writers know of the site that they run in. */
export interface Site {
  id: string;
  name: string;
  catalog: readonly CatalogEntry[];
  kinds: Record<List, Kind>;
  columns: Columns;
}

export type Fault =
  | { fault: 'empty' | 'tooLarge' | 'cutOff' | 'damaged' | 'foreign' | 'newer' }
  | { fault: 'otherGame'; name: string }
  /** `place` counts from 1. */
  | { fault: 'badRound' | 'badPuzzle' | 'badCircle'; place: number };

/** `notHere` counts the rounds left out, being of a game or a word length that this site lacks. */
export type Reading = { history: History; notHere: number } | Fault;
