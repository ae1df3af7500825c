// The values in a workbook, read in one pass so that the time grows only with the rows.
import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { Parser } from 'saxen';
import { toRow, type Row } from './cells.ts';

export interface Sheet {
  name: string;
  rows: Row[];
}

type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(tag: string, attributes: () => Attributes): void;
  /** `text` is all that the `t` and `v` tags have held since a handler last returned true. */
  close?(tag: string, text: string): boolean;
}

/** A stray cell far to the right must not make every row that wide. */
const WIDEST_GAP = 50;
const CHUNK_BYTES = 32_768;
const DAYS_FROM_1900_TO_1904 = 1462;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function walk(zip: Buffer, path: string, { open, close }: Visitor): void {
  const [xml] = Object.values(unzipSync(zip, { filter: ({ name }) => name === path }));
  if (!xml) throw new Error(`${path} is missing.`);
  const parser = new Parser();
  let [text, isValue, isPronunciation] = ['', false, false];
  parser.on('openTag', (name, attributes, decode) => {
    const tag = localName(name);
    if (tag === 'rPh') isPronunciation = true;
    isValue = (tag === 't' || tag === 'v') && !isPronunciation;
    open?.(tag, () => {
      const decoded: Attributes = {};
      for (const [key, value] of Object.entries(attributes()))
        decoded[localName(key)] = decode(value);
      return decoded;
    });
  });
  parser.on('text', (part, decode) => {
    if (isValue) text += decode(part);
  });
  parser.on('closeTag', (name) => {
    const tag = localName(name);
    isValue = false;
    if (tag === 'rPh') isPronunciation = false;
    if (close?.(tag, text)) text = '';
  });
  parser.on('error', (error) => {
    throw error;
  });
  const decoder = new TextDecoder();
  for (let at = 0; at < xml.length; at += CHUNK_BYTES) {
    parser.write(decoder.decode(xml.subarray(at, at + CHUNK_BYTES), { stream: true }));
  }
  parser.end();
}

function tagsIn(zip: Buffer, path: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walk(zip, path, { open: (tag, attributes) => tag === wanted && found.push(attributes()) });
  return found;
}

/** Excel writes a control character as `_x000D_`. */
const unescaped = (text: string): string =>
  text
    .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .normalize('NFC');

function sharedStrings(zip: Buffer, path: string): string[] {
  const strings: string[] = [];
  walk(zip, path, { close: (tag, text) => tag === 'si' && strings.push(unescaped(text)) > 0 });
  return strings;
}

/** A date stays a count of days, which the reader of dates knows. */
function valueOf(text: string, type: string, strings: string[], isFrom1904: boolean): string {
  if (text === '' || type === 'e') return '';
  if (type === 's') return strings[Number(text)] ?? '';
  // A typed "false" becomes a boolean, and is a five-letter word all the same.
  if (type === 'b') return String(text === '1');
  const isLateDay = isFrom1904 && type === 'n' && Number(text) >= 40_000;
  return isLateDay ? String(Number(text) + DAYS_FROM_1900_TO_1904) : unescaped(text);
}

const columnOf = (address: string): number =>
  [...address.replace(/\d+/, '')].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);

function sheetRows(zip: Buffer, path: string, read: (text: string, type: string) => string): Row[] {
  const rows: Row[] = [];
  let [line, column, type, cells] = [0, 0, '', [] as string[]];
  walk(zip, path, {
    open(tag, attributes) {
      if (tag === 'row') [line, column, cells] = [Number(attributes().r ?? line + 1), 0, []];
      if (tag !== 'c') return;
      const { r: address, t = 'n' } = attributes();
      [column, type] = [address ? columnOf(address) : column + 1, t];
    },
    close(tag, text) {
      const value = tag === 'c' && read(text, type);
      if (value) {
        const gap = Math.min(column - 1 - cells.length, WIDEST_GAP);
        for (let step = 0; step < gap; step++) cells.push('');
        cells.push(value);
      }
      const row = tag === 'row' && toRow(line, cells);
      if (row) rows.push(row);
      return tag === 'c';
    },
  });
  return rows;
}

export function readSheets(zip: Buffer): Sheet[] {
  const links = tagsIn(zip, 'xl/_rels/workbook.xml.rels', 'Relationship');
  const pathOf = ({ Target = '' }: Attributes): string => posix.resolve('/xl', Target).slice(1);
  const stringsLink = links.find(({ Type }) => Type?.endsWith('/sharedStrings'));
  const strings = stringsLink ? sharedStrings(zip, pathOf(stringsLink)) : [];
  const [settings] = tagsIn(zip, 'xl/workbook.xml', 'workbookPr');
  const isFrom1904 = /^(1|true)$/.test(settings?.date1904 ?? '');
  const read = (text: string, type: string): string => valueOf(text, type, strings, isFrom1904);
  return tagsIn(zip, 'xl/workbook.xml', 'sheet').map(({ name = '', id }) => ({
    name,
    rows: sheetRows(zip, pathOf(links.find(({ Id }) => Id === id)!), read),
  }));
}
