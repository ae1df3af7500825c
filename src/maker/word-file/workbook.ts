import { strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { decodeText } from '../../core/decode.ts';
import { cellText, toRow, type List } from './cells.ts';
import { Refused } from './reasons.ts';

/** XML by path. Paths are in lower case, since a workbook's links to them may be in any. */
type Parts = Map<string, string>;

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
function withAddresses(xml: string): string {
  let [row, column, width] = [0, 0, 0];
  return xml.replace(ROW_OR_CELL, (tag, start, kind, attributes, isEmpty) => {
    const [given, letters, digits] = /\sr=["']([A-Z]*)(\d+)/.exec(attributes) ?? [];
    if (kind === 'row') [row, column] = [given ? Number(digits) : row + 1, 0];
    else column = letters ? columnNumber(letters) : column + 1;
    if (!isEmpty) width = Math.max(width, column);
    if (row * width > MAX_CELLS) throw new Refused({ code: 'too-many-cells', cells: MAX_CELLS });
    if (given || kind === 'row') return tag;
    return `${start} r="${columnLetters(column)}${row}"${tag.slice(start.length)}`;
  });
}

const partName = (path: string): string => path.toLowerCase().replaceAll('\\', '/');

function unpack(bytes: Uint8Array): Parts {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) < 0 });
  if (size > MAX_UNPACKED_MB * 1e6) {
    throw new Refused({ code: 'unpacks-too-large', megabytes: MAX_UNPACKED_MB });
  }
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) });
  return new Map(Object.entries(parts).map(([path, xml]) => [partName(path), decodeText(xml)]));
}

/** A part without the lawful forms that read-excel-file does not know. */
function regularised(path: string, xml: string): string {
  if (path.endsWith('.rels')) {
    return xml.replace(/(?<=Target=["'])(?:\.\/|\.\.\/xl\/)?([^"']*)/g, (_, to) => partName(to));
  }
  if (/<(\w+:)?sheetData/.test(xml)) return withAddresses(xml);
  return xml.replace(' date1904="true"', ' date1904="1"');
}

export async function readSheets(bytes: Uint8Array, languageCode: string): Promise<List[]> {
  try {
    const parts = unpack(bytes);
    const files = [...parts].map(([path, xml]) => [path, strToU8(regularised(path, xml))]);
    const sheets = await readWorkbook(zipSync(Object.fromEntries(files), { level: 0 }));
    const tags = parts.get('xl/workbook.xml')!.match(/<(\w+:)?sheet\s("[^"]*"|[^">])*>/g) ?? [];
    // A sheet that is a chart has no data.
    return sheets.map(({ sheet, data = [] }, at) => ({
      name: sheet,
      isHidden: /\sstate=["'](veryH|h)idden/.test(tags[at] ?? ''),
      rows: data.flatMap((values, index) => {
        const used = values.slice(0, values.findLastIndex((value) => value !== null) + 1);
        const cells = used.map((value) => cellText(value, languageCode));
        return toRow(index + 1, cells) ?? [];
      }),
    }));
  } catch (error) {
    throw error instanceof Refused ? error : new Refused({ code: 'bad-workbook' });
  }
}
