import { unzipSync } from 'fflate';
import { InputError } from '../game-folder.ts';
import type { Speller } from '../spelling.ts';
import { bareWord, type Row } from './cells.ts';
import { readSheets, type Sheet } from './xlsx.ts';

const MAX_UNPACKED_MB = 200;

function unpackedBytes(bytes: Buffer): number {
  let total = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      total += originalSize;
      return false;
    },
  });
  return total;
}

function sheetsOf(bytes: Buffer, name: string): Sheet[] {
  try {
    if (unpackedBytes(bytes) > MAX_UNPACKED_MB * 1e6) {
      throw new InputError(`${name} unpacks to over ${MAX_UNPACKED_MB} MB. Save it as CSV.`);
    }
    return readSheets(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is not a readable .xlsx workbook. Save it as .xlsx or CSV.`);
  }
}

/** The rows of the sheet that was asked for, or else of the only one with words. */
export function workbookRows(
  bytes: Buffer,
  name: string,
  speller: Speller,
  wanted: string | undefined,
): Row[] {
  const sheets = sheetsOf(bytes, name);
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
