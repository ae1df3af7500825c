import { localDay, type Day } from '../../../core/calendar.ts';
import { numberOn, type CatalogEntry } from '../../../core/catalog-entry.ts';
import type { Cell } from '../../../core/csv.ts';
import { compareText } from '../../../core/lists.ts';
import type { Round } from '../../../core/round.ts';

const COLUMNS = 'date game mode number result guesses score out_of answer words from tags'.split(
  ' ',
);

const dateOf = ({ mode, key, startedAt }: Round): Day =>
  mode === 'daily' ? key : localDay(new Date(startedAt));

/** A heading and one row a game, oldest first. */
export function gamesTable(rounds: readonly Round[], catalog: readonly CatalogEntry[]): Cell[][] {
  function row(round: Round): Cell[] {
    const { game, mode, key, status, score, outOf, tags } = round;
    const entry = catalog.find(({ id }) => id === game);
    const cells: Record<string, Cell> = {
      date: dateOf(round),
      game,
      mode,
      number: entry && mode === 'daily' ? numberOn(entry, key) : undefined,
      result: status,
      score,
      out_of: outOf,
      tags: tags.join(' '),
      ...entry?.details?.(round),
    };
    return COLUMNS.map((column) => cells[column]);
  }
  const order = (a: Round, b: Round): number =>
    compareText(dateOf(a), dateOf(b)) || a.startedAt - b.startedAt;
  return [COLUMNS, ...rounds.toSorted(order).map(row)];
}
