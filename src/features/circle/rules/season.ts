import { addDays, daysBetween, type Day } from '../../../core/calendar.ts';
import { compareText, groupBy } from '../../../core/lists.ts';
import { streaks, type Streaks } from '../../../core/streaks.ts';
import type { Ledger, PlayerDay } from './ledger.ts';
import { playersOf, sumOf } from './lists.ts';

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

/** The season that the results have reached. */
export const latestSeason = (ledger: Ledger): Season => seasonOn(ledger, ledger.resultsUntil);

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
  return { player, total: sumOf(best), days, counted: new Set(best) };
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

export const lastPlayed = ({ days, start }: Ledger, until: Day = '9999-12-31'): Day =>
  [...days.keys()].findLast((day) => day <= until) ?? start;

/** A season has a winner once its last day is over and in, or it was closed by hand. */
export const isFinished = ({ today, resultsUntil, settings }: Ledger, { last }: Season): boolean =>
  last < today && (last <= resultsUntil || last <= (settings.closedUntil ?? ''));

/** The last day that a season's table takes in. Every view of the season runs up to it. */
export const tableDay = (ledger: Ledger, season: Season): Day =>
  isFinished(ledger, season) ? season.last : lastPlayed(ledger, season.last);

export const leaders = (rows: readonly Ranked<{ player: string }>[]): string[] =>
  playersOf(rows.filter(({ rank }) => rank === 1));

/** Runs of days played, longest current run first. The last day heard of is still open. */
export function streakTable(
  ledger: Ledger,
  until = lastPlayed(ledger),
): Ranked<Streaks & { player: string }>[] {
  const played = [...ledger.days].flatMap(([day, playerDays]) => (day <= until ? playerDays : []));
  const openFrom = until < ledger.resultsUntil ? addDays(until, 1) : ledger.resultsUntil;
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
