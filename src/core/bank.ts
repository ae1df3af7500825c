import { wrap } from './calendar.ts';
import { seededRandom, shuffled } from './random.ts';

/** A game's puzzles: one a day in order, and others that never fall on a day. */
export interface Bank<Row> {
  daily: readonly Row[];
  practice: readonly Row[];
}

/** The list starts over after its last day. */
export const dailyRow = <Row>({ daily }: Bank<Row>, number: number): Row =>
  daily[wrap(number - 1, daily.length)]!;

/** Any row that is not among the `recent` names, latest first; failing that, the longest unseen. */
export function freshRow<Row>(
  rows: readonly Row[],
  nameOf: (row: Row) => string,
  recent: readonly string[],
  seed: string,
): Row {
  const age = (row: Row): number => wrap(recent.indexOf(nameOf(row)), recent.length + 1);
  return shuffled(rows, seededRandom(seed)).reduce((best, row) =>
    age(row) > age(best) ? row : best,
  );
}
