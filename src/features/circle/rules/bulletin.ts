import { addDays, daysBetween, type Day } from '../../../core/calendar.ts';
import { awards, type Award } from './badges.ts';
import { isWordGame } from './games.ts';
import type { Ledger, ScoredRound } from './ledger.ts';
import { meanOf } from './lists.ts';
import {
  isFinished,
  latestSeason,
  leaders,
  seasonOn,
  seasonTable,
  streakTable,
  tableDay,
  tableOf,
  type Season,
  type Table,
} from './season.ts';

/** With the places gained since an earlier table; null for a player who was not in that. */
export type MovedTable = (Table[number] & { moved: number | null })[];

/** The figures of the seven days that end on `last`. */
export interface Bulletin {
  first: Day;
  last: Day;
  week: Table;
  season: Season;
  /** How many days of the season have gone. */
  seasonDay: number;
  finished: boolean;
  table: MovedTable;
  /** A season that ended during the week, before the one in the table began. */
  crowned: { season: Season; players: string[] } | null;
  bestRound: ScoredRound | null;
  streak: { players: string[]; days: number } | null;
  closest: { ahead: string; behind: string; gap: number } | null;
  badges: Award[];
}

export function withMovement(table: Table, before: Table): MovedTable {
  const rankThen = new Map(before.map(({ player, rank }) => [player, rank]));
  return table.map((row) => ({
    ...row,
    moved: rankThen.has(row.player) ? rankThen.get(row.player)! - row.rank : null,
  }));
}

/** The round that stood furthest above the others' rounds of the same puzzle. */
function bestRound(ledger: Ledger, week: Table): ScoredRound | null {
  const merit = (round: ScoredRound): number => {
    const field = ledger.days
      .get(round.day)!
      .flatMap(({ rounds }) => rounds.filter(({ game }) => game === round.game));
    const holeInOne = isWordGame(round.game) && round.score.value === 1;
    return 2 * round.points - meanOf(field) + (holeInOne ? 100 : 0);
  };
  const wins = week
    .flatMap(({ days }) => days.flatMap(({ rounds }) => rounds))
    .filter(({ score }) => score.value !== null)
    .map((round) => ({ round, merit: merit(round) }));
  return wins.sort((one, other) => other.merit - one.merit)[0]?.round ?? null;
}

function closestPair(table: Table): Bulletin['closest'] {
  const pairs = table.slice(1).map((row, index) => ({
    ahead: table[index]!.player,
    behind: row.player,
    gap: table[index]!.total - row.total,
  }));
  return pairs.sort((one, other) => one.gap - other.gap)[0] ?? null;
}

/** Where the bulletins have got to: as far as the table that a circle opens on. */
export const latestBulletin = (ledger: Ledger): Day => tableDay(ledger, latestSeason(ledger));

export function bulletin(ledger: Ledger, last = latestBulletin(ledger)): Bulletin {
  const first = addDays(last, -6);
  const week = tableOf(ledger, first, last);
  const season = seasonOn(ledger, last);
  const table = seasonTable(ledger, season, last);
  const earlier = seasonOn(ledger, addDays(season.first, -1));
  const champions =
    earlier.number < season.number && earlier.last >= first && isFinished(ledger, earlier)
      ? leaders(seasonTable(ledger, earlier))
      : [];
  const streaks = streakTable(ledger, last);
  const longest = streaks[0]?.current ?? 0;
  return {
    first,
    last,
    week,
    season,
    seasonDay: Math.max(1, daysBetween(season.first, last) + 1),
    finished: last === season.last && isFinished(ledger, season),
    table: withMovement(table, seasonTable(ledger, season, addDays(first, -1))),
    crowned: champions[0] ? { season: earlier, players: champions } : null,
    bestRound: bestRound(ledger, week),
    streak: longest > 1 ? { players: leaders(streaks), days: longest } : null,
    closest: closestPair(table),
    badges: awards(ledger).filter(({ day }) => first <= day && day <= last),
  };
}
