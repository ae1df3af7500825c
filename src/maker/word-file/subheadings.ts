import { hasMarker, isSeries, type Row } from './cells.ts';

const SAMPLE_ROWS = 200;

const firstCell = ({ cells }: Row): string => cells.find(Boolean) ?? '';
const isListed = (row: Row): boolean => hasMarker(`${firstCell(row)} `);
const isNumber = (cell: string | undefined = ''): boolean => /^\d+$/.test(cell);

/** The rows that head a part of a list, repeat its header or total it, and so are not words. */
export function subheadings(rows: Row[], header: string[] | undefined): Set<Row> {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const hasMarkers = sample.filter(isListed).length >= sample.length * 0.6;

  const headsPart = (row: Row, index: number): boolean => {
    const [previous, next] = [rows[index - 1], rows[index + 1]];
    if (!hasMarkers || isListed(row) || !next || !isListed(next)) return false;
    const followsGap = !previous || row.line > previous.line + 1;
    return followsGap || /^\p{Lu}/u.test(firstCell(row));
  };
  // "7 Sep" and "14 Sep", under "Week 1" and "Week 2".
  const datesWeeks = ({ cells }: Row, index: number): boolean =>
    index === 0 &&
    !hasMarkers &&
    isSeries(header?.filter(Boolean) ?? []) &&
    cells.every((cell) => !cell || /^\d/.test(cell));
  const repeatsHeader = ({ cells }: Row): boolean =>
    cells.length === header?.length &&
    cells.every((cell, index) => cell === header[index]) &&
    (cells.length > 1 || /^\p{Lu}/u.test(cells[0]!));
  const isTotal = ({ cells }: Row, index: number): boolean =>
    index === rows.length - 1 &&
    /^total:?$/i.test(cells[0]!) &&
    cells.some(
      (cell, column) => isNumber(cell) && !isNumber(rows[index - 1]?.cells[column] ?? '0'),
    );

  return new Set(
    rows.filter(
      (row, index) =>
        headsPart(row, index) ||
        datesWeeks(row, index) ||
        isSeries(row.cells.filter(Boolean)) ||
        repeatsHeader(row) ||
        isTotal(row, index),
    ),
  );
}
