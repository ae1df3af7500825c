import type { CatalogEntry } from '../../../core/catalog-entry.ts';
import type { Kind } from '../../../core/kind.ts';
import type { Round } from '../../../core/round.ts';
import type { Settings } from '../../../core/settings.ts';

/** A kind of record that goes into backups and links beside the rounds. */
export interface List {
  /** Its name in the document. */
  field: string;
  /** Of the account, and with an `idOf`. */
  kind: Kind;
  /** What the preview and the counts call these records. */
  label: string;
  /** Words of its own for a damaged record, whose place is `{n}`. */
  damaged?: string;
  /** Small, and part of the streak: it travels even when only the daily games fit. */
  withDailies?: boolean;
}

/** Records by their list's field. A list that is missing is empty. */
export type Lists = Partial<Record<string, unknown[]>>;

export const countRecords = (lists: Lists): number => Object.values(lists).flat().length;

export const eachList = (lists: readonly List[], recordsOf: (list: List) => unknown[]): Lists =>
  Object.fromEntries(lists.map((list) => [list.field, recordsOf(list)]));

/** All that is worth carrying to another device. */
export interface History {
  player: { name: string; createdAt: number };
  /** Only those that the player chose. */
  settings: Partial<Settings>;
  rounds: Round[];
  lists: Lists;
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
  lists: readonly List[];
  columns: Columns;
}

export type Fault =
  | { fault: 'empty' | 'tooLarge' | 'cutOff' | 'damaged' | 'foreign' | 'newer' }
  | { fault: 'otherGame'; name: string }
  /** `place` counts from 1. */
  | { fault: 'badRound'; place: number }
  | { fault: 'badRecord'; place: number; list: List };

/** `notHere` counts the rounds left out, being of a game or a word length that this site lacks. */
export type Reading = { history: History; notHere: number } | Fault;
