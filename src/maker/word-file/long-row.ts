// read-excel-file needs every cell's address, pads each row to the widest, and overflows its stack
// on several hundred thousand rows. So it gets a sheet as one long row, with a mark where each
// real row begins.
import { Refused } from './reasons.ts';

const MAX_CELLS = 50_000_000;
const MARK = '\x7f';
const TAG = /<(\/?)(?:\w+:)?(sheetData|row|c)((?:\s[^>]*?)?)(\/?)>/g;
const ADDRESS = /\sr=["']([A-Z]*)(\d+)["']/;

const columnNumber = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);

const columnLetters = (column: number): string =>
  column > 0
    ? columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26))
    : '';

export function toLongRow(xml: string): string {
  let [row, column, markPlace, lastPlace] = [0, 0, 0, 0];
  const cellAt = (place: number, attributes: string): string => {
    if (place > MAX_CELLS) throw new Refused({ code: 'too-many-cells', cells: MAX_CELLS });
    lastPlace = place;
    return `<c r="${columnLetters(place)}1"${attributes}>`;
  };
  return xml.replace(TAG, (tag, isClosing, name, attributes: string, isEmpty) => {
    if (name === 'sheetData') {
      return isEmpty ? tag : isClosing ? '</row></sheetData>' : '<sheetData><row>';
    }
    if (isClosing) return name === 'c' ? '</c>' : '';
    const [address = '', letters, digits] = ADDRESS.exec(attributes) ?? [];
    if (name === 'row') {
      [row, column, markPlace] = [digits ? Number(digits) : row + 1, 0, lastPlace + 1];
      return isEmpty ? '' : `${cellAt(markPlace, ' t="str"')}<v>${MARK}${row}</v></c>`;
    }
    column = letters ? columnNumber(letters) : column + 1;
    return isEmpty ? '' : cellAt(markPlace + column, attributes.replace(address, ''));
  });
}

export function fromLongRow(values: unknown[]): { line: number; values: unknown[] }[] {
  const rows: ReturnType<typeof fromLongRow> = [];
  for (const value of values) {
    const isMark = typeof value === 'string' && value.startsWith(MARK);
    if (isMark) rows.push({ line: Number(value.slice(1)), values: [] });
    else rows.at(-1)?.values.push(value);
  }
  return rows;
}
