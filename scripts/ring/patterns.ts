import { entriesOf, type RingSize } from '../../src/games/ring/rules/puzzle.ts';

/** Fewer blocks will not fill with good words, and more threes would wear those words out. */
const LIMITS = {
  5: { fewestBlocks: 2, mostBlocks: 6, mostThrees: 4 },
  6: { fewestBlocks: 6, mostBlocks: 10, mostThrees: 6 },
  7: { fewestBlocks: 9, mostBlocks: 17, mostThrees: 8 },
};

const SHORT_RUN = /(^|#)\.{1,2}#/;

const columnsOf = (rows: string[]): string[] =>
  [...rows[0]!].map((_, column) => rows.map((row) => row[column]).join(''));
const mirrored = (rows: string[]): string[] => rows.map((row) => [...row].reverse().join(''));
const turned = (rows: string[]): string[] => mirrored(rows).reverse();
const isSoundLine = (line: string): boolean => line.includes('.') && !SHORT_RUN.test(`${line}#`);

const isSymmetric = (rows: string[]): boolean =>
  [turned(rows), mirrored(rows), rows.toReversed(), columnsOf(rows), turned(columnsOf(rows))].some(
    (image) => image.join() === rows.join(),
  );

/** Whether every white cell can be reached from every other. */
export function isConnected(rows: string[]): boolean {
  const entries = entriesOf(rows);
  const reached = new Set(entries[0]?.cells);
  for (const cell of reached) {
    for (const { cells } of entries) if (cells.includes(cell)) cells.forEach((c) => reached.add(c));
  }
  return reached.size === rows.join('').replaceAll('#', '').length;
}

/** Every symmetric pattern of blocks whose white cells (`.`) all lie in two entries. */
export function patternsOf(size: RingSize): string[][] {
  const { fewestBlocks, mostBlocks, mostThrees } = LIMITS[size];
  const lines = Array.from({ length: 2 ** size }, (_, bits) =>
    bits.toString(2).padStart(size, '0').replaceAll('0', '.').replaceAll('1', '#'),
  ).filter(isSoundLine);
  const blocksIn = (rows: string[]): number => rows.join('').replaceAll('.', '').length;

  let patterns = lines.map((line) => [line]);
  for (let row = 1; row < size; row++) {
    patterns = patterns.flatMap((rows) =>
      lines
        .map((line) => [...rows, line])
        .filter((longer) => blocksIn(longer) <= mostBlocks)
        .filter((longer) => !columnsOf(longer).some((column) => SHORT_RUN.test(column))),
    );
  }
  return patterns
    .filter((rows) => blocksIn(rows) >= fewestBlocks && columnsOf(rows).every(isSoundLine))
    .filter((rows) => isSymmetric(rows) && isConnected(rows))
    .filter(
      (rows) => entriesOf(rows).filter(({ cells }) => cells.length === 3).length <= mostThrees,
    );
}
