import { toCsv } from '../../../core/csv.ts';
import copy from '../copy/circle-manage.json';
import { isHard } from '../rules/keys.ts';
import type { Ledger } from '../rules/ledger.ts';
import { playedSeasons, seasonOn, seasonTable } from '../rules/season.ts';

/** One row a round. Scores are plain numbers, since a spreadsheet would take 3/6 for a date. */
export function resultsCsv(ledger: Ledger): string {
  const { start, settings } = ledger;
  const yesNo = (value: boolean): string => (value ? copy.yes : copy.no);
  const rows = ledger.rounds.map(({ day, player, game, score, points }) => [
    day,
    day < start ? null : seasonOn(ledger, day).number,
    player,
    game.title,
    score.value,
    copy[`${game.unit}Column`],
    score.outOf,
    yesNo(score.value === null),
    yesNo(isHard(score)),
    points,
    yesNo(day >= start && !settings.off.includes(game.id)),
  ]);
  return toCsv([copy.resultColumns.split(','), ...rows]);
}

/** One row for each player in each season. */
export function standingsCsv(ledger: Ledger): string {
  const rows = playedSeasons(ledger).flatMap((season) =>
    seasonTable(ledger, season).map(({ rank, player, total, days, counted }) => [
      season.number,
      season.first,
      season.last,
      rank,
      player,
      total,
      days.length,
      counted.size,
    ]),
  );
  return toCsv([copy.standingColumns.split(','), ...rows]);
}
