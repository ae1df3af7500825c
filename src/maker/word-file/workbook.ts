import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../game-folder.ts';
import { toRow, type Row } from './cells.ts';

export interface Sheet {
  name: string;
  rows: Row[];
}

const MAX_UNPACKED_MB = 200;
/** read-excel-file makes every row as wide as the widest, so one stray cell can cost gigabytes. */
const MAX_CELLS = 50_000_000;

const ROW_OR_CELL = /(<(?:\w+:)?(row|c))((?:\s[^>]*?)?)(\/?)>/g;

const columnNumber = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);

const columnLetters = (column: number): string =>
  column > 0
    ? columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26))
    : '';

/** A cell may leave out its address, but read-excel-file needs it. */
function withAddresses(xml: string, name: string): string {
  let [row, column, width] = [0, 0, 0];
  return xml.replace(ROW_OR_CELL, (tag, start, kind, attributes, isEmpty) => {
    const [given, letters, digits] = /\sr=["']([A-Z]*)(\d+)/.exec(attributes) ?? [];
    if (kind === 'row') [row, column] = [given ? Number(digits) : row + 1, 0];
    else column = letters ? columnNumber(letters) : column + 1;
    if (!isEmpty) width = Math.max(width, column);
    if (row * width > MAX_CELLS) {
      throw new InputError(`${name} has a sheet of over 50 million cells. Save the words as CSV.`);
    }
    if (given || kind === 'row') return tag;
    return `${start} r="${columnLetters(column)}${row}"${tag.slice(start.length)}`;
  });
}

function unpack(bytes: Uint8Array, name: string): Unzipped {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) < 0 });
  if (size > MAX_UNPACKED_MB * 1e6) {
    throw new InputError(`${name} unpacks to over ${MAX_UNPACKED_MB} MB. Save it as CSV.`);
  }
  return unzipSync(bytes, { filter: (part) => /\.(xml|rels)$/i.test(part.name) });
}

/** The workbook again, without the lawful forms that read-excel-file does not know. */
function regularised(parts: Unzipped, name: string): Uint8Array {
  const mended = Object.entries(parts).map(([path, bytes]) => {
    const xml = strFromU8(bytes).replace(/ date1904="true"/, ' date1904="1"');
    return [path, strToU8(/<(\w+:)?sheetData/.test(xml) ? withAddresses(xml, name) : xml)];
  });
  return zipSync(Object.fromEntries(mended), { level: 0 });
}

const cellText = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '').normalize('NFC');

export async function readSheets(bytes: Uint8Array, name: string): Promise<Sheet[]> {
  try {
    const sheets = await readWorkbook(regularised(unpack(bytes, name), name));
    // A sheet that is a chart has no data.
    return sheets.map(({ sheet, data = [] }) => ({
      name: sheet,
      rows: data.flatMap((cells, index) => {
        const used = cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1);
        return toRow(index + 1, used.map(cellText)) ?? [];
      }),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is not a readable .xlsx workbook. Save it as .xlsx or CSV.`);
  }
}
