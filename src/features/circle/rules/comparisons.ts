import { addDays, daysBetween } from '../../../core/calendar.ts';
import type { Ledger } from './ledger.ts';
import {
  lastPlayed,
  seasonNumbered,
  seasonTable,
  type Ranked,
  type Season,
  type Standing,
  type Table,
} from './season.ts';

export interface Race {
  rival: string;
  /** Positive where the player is ahead. */
  gap: number;
  /** On days that both played. */
  won: number;
  lost: number;
  tied: number;
}

/** The player nearest in the table, and how the two fared day by day. */
export function closestRace(table: Table, player: string): Race | null {
  const mine = table.find((row) => row.player === player);
  if (!mine) return null;
  const distance = ({ total }: Standing): number => Math.abs(total - mine.total);
  const [rival] = table
    .filter((row) => row !== mine)
    .sort((one, other) => distance(one) - distance(other));
  if (!rival) return null;
  const theirs = new Map(rival.days.map(({ day, points }) => [day, points]));
  const margins = mine.days.flatMap(({ day, points }) =>
    theirs.has(day) ? [points - theirs.get(day)!] : [],
  );
  const count = (sign: number): number =>
    margins.filter((margin) => Math.sign(margin) === sign).length;
  return {
    rival: rival.player,
    gap: mine.total - rival.total,
    won: count(1),
    lost: count(-1),
    tied: count(0),
  };
}

/** A player's season and the one before, each after the same number of days. */
export function againstLastSeason(
  ledger: Ledger,
  player: string,
  season: Season,
): [now?: Ranked<Standing>, then?: Ranked<Standing>] {
  const elapsed = daysBetween(season.first, lastPlayed(ledger));
  const rowIn = (which: Season): Ranked<Standing> | undefined =>
    seasonTable(ledger, which, addDays(which.first, elapsed)).find((row) => row.player === player);
  return [rowIn(season), rowIn(seasonNumbered(ledger, season.number - 1))];
}
