import { addDays, daysBetween, type Day } from '../../../core/calendar.ts';
import { streaks, type Streaks } from '../../../core/streaks.ts';
import { compareText, groupBy, type Ledger, type PlayerDay } from './ledger.ts';

export type Ranked<T> = T & { rank: number };

/** Best first. Ties share a rank, and the next rank is skipped. */
export function ranked<T extends { player: string }>(
  rows: readonly T[],
  pointsOf: (row: T) => number,
): Ranked<T>[] {
  const sorted = [...rows].sort(
    (one, other) => pointsOf(other) - pointsOf(one) || compareText(one.player, other.player),
  );
  let rank = 0;
  return sorted.map((row, index) => {
    if (index === 0 || pointsOf(row) < pointsOf(sorted[index - 1]!)) rank = index + 1;
    return { ...row, rank };
  });
}

export interface Standing {
  player: string;
  total: number;
  /** Every day played, in order. */
  days: PlayerDay[];
  /** Those of them that are among the player's best. */
  counted: Set<PlayerDay>;
}

export type Table = Ranked<Standing>[];

export interface Season {
  /** From 1. */
  number: number;
  first: Day;
  last: Day;
}

export function seasonNumbered({ start, settings }: Ledger, number: number): Season {
  const first = addDays(start, (number - 1) * settings.seasonDays);
  return { number, first, last: addDays(first, settings.seasonDays - 1) };
}

export function seasonOn(ledger: Ledger, day: Day): Season {
  const elapsed = Math.max(0, daysBetween(ledger.start, day));
  return seasonNumbered(ledger, Math.floor(elapsed / ledger.settings.seasonDays) + 1);
}

/** The seasons in which anybody played, in order. */
export function playedSeasons(ledger: Ledger): Season[] {
  const seasons: Season[] = [];
  for (const day of ledger.days.keys()) {
    if (day > (seasons.at(-1)?.last ?? '')) seasons.push(seasonOn(ledger, day));
  }
  return seasons;
}

export const dayRange = (first: Day, last: Day): Day[] =>
  Array.from({ length: daysBetween(first, last) + 1 }, (_, index) => addDays(first, index));

function bestOf(player: string, days: PlayerDay[], countingDays: number): Standing {
  const best = [...days].sort((one, other) => other.points - one.points).slice(0, countingDays);
  const total = best.reduce((sum, { points }) => sum + points, 0);
  return { player, total, days, counted: new Set(best) };
}

/** The table for any run of days, of which each player's best `countingDays` count. */
export function tableOf(ledger: Ledger, first: Day, last: Day, countingDays = Infinity): Table {
  const played = dayRange(first, last).flatMap((day) => ledger.days.get(day) ?? []);
  const rows = [...groupBy(played, ({ player }) => player)].map(([player, days]) =>
    bestOf(player, days, countingDays),
  );
  return ranked(rows, ({ total }) => total);
}

export const seasonTable = (ledger: Ledger, { first, last }: Season, until = last): Table =>
  tableOf(ledger, first, until < last ? until : last, ledger.settings.countingDays);

/** A player's total at the end of each of `days`. */
export function runningTotals(
  { settings }: Ledger,
  standing: Standing,
  days: readonly Day[],
): number[] {
  return days.map((until) => {
    const soFar = standing.days.filter(({ day }) => day <= until);
    return bestOf(standing.player, soFar, settings.countingDays).total;
  });
}

export const dayBoard = (ledger: Ledger, day: Day): Ranked<PlayerDay>[] =>
  ranked(ledger.days.get(day) ?? [], ({ points }) => points);

export const lastPlayed = (ledger: Ledger): Day => [...ledger.days.keys()].at(-1) ?? ledger.start;

export const leaders = <T extends { rank: number }>(rows: readonly T[]): T[] =>
  rows.filter(({ rank }) => rank === 1);

/** Runs of days played, longest current run first. The last day heard of is still open. */
export function streakTable(
  ledger: Ledger,
  until = lastPlayed(ledger),
): Ranked<Streaks & { player: string }>[] {
  const played = [...ledger.days].flatMap(([day, playerDays]) => (day <= until ? playerDays : []));
  const openFrom = until < ledger.heardUntil ? addDays(until, 1) : ledger.heardUntil;
  const rows = [...groupBy(played, ({ player }) => player)].map(([player, days]) => ({
    player,
    ...streaks(
      days.map(({ day }) => day),
      [],
      openFrom,
    ),
  }));
  return ranked(rows, ({ current }) => current);
}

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

export interface Form {
  rank: number;
  total: number;
  played: number;
  /** Points a day played. */
  average: number;
}

/** A player's season and the one before, each after the same number of days. */
export function againstLastSeason(
  ledger: Ledger,
  player: string,
  season: Season,
): [now: Form | null, then: Form | null] {
  const elapsed = daysBetween(season.first, lastPlayed(ledger));
  const formIn = (which: Season): Form | null => {
    const row = seasonTable(ledger, which, addDays(which.first, elapsed)).find(
      (other) => other.player === player,
    );
    if (!row) return null;
    const sum = row.days.reduce((total, { points }) => total + points, 0);
    return {
      rank: row.rank,
      total: row.total,
      played: row.days.length,
      average: sum / row.days.length,
    };
  };
  return [formIn(season), formIn(seasonNumbered(ledger, season.number - 1))];
}
