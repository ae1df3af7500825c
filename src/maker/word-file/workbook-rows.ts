import { InputError } from '../game-folder.ts';
import type { Speller } from '../spelling.ts';
import { bareWord, type Row } from './cells.ts';
import { readSheets, type Sheet } from './workbook.ts';

/** The rows of the sheet that was asked for, or else of the only one with words. */
export async function workbookRows(
  bytes: Uint8Array,
  name: string,
  speller: Speller,
  wanted: string | undefined,
): Promise<Row[]> {
  const sheets = await readSheets(bytes, name);
  const namesOf = (some: Sheet[]): string => some.map((sheet) => `"${sheet.name}"`).join(', ');
  if (wanted !== undefined) {
    const sheet =
      sheets.find((each) => each.name.toLowerCase() === wanted.toLowerCase()) ??
      sheets[Number(wanted) - 1];
    if (sheet) return sheet.rows;
    throw new InputError(`${name} has no sheet "${wanted}". It has ${namesOf(sheets)}.`);
  }
  const hasWord = ({ cells }: Row): boolean => cells.some((cell) => speller.fits(bareWord(cell)));
  const counts = sheets.map(({ rows }) => rows.slice(0, 1000).filter(hasWord).length);
  const best = Math.max(...counts);
  // A sheet of notes may well have a heading or two of the right length.
  const lists = sheets.filter((_, index) => counts[index]! >= Math.min(best, 3));
  if (best === 0) return sheets.find(({ rows }) => rows.length > 0)?.rows ?? [];
  if (lists.length === 1) return lists[0]!.rows;
  throw new InputError(
    `${name} has words on several sheets (${namesOf(lists)}). Choose one with --sheet NAME.`,
  );
}
