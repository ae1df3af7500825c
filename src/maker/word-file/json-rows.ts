import JSON5 from 'json5';
import { InputError } from '../game-folder.ts';
import { toRow, type Row } from './cells.ts';

const ONE_OBJECT_A_LINE = /^\s*\{.*\}\s*\n\s*\{/;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function cellOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  return (typeof value === 'object' ? JSON.stringify(value) : String(value)).normalize('NFC');
}

function parse(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (ONE_OBJECT_A_LINE.test(text)) return parse(`[${text.replace(/\}[ \t]*$/gm, '},')}]`, name);
    // The slower parser forgives comments and trailing commas, and says where it gave up.
    try {
      return JSON5.parse(text.replace(/^```.*/gm, ''));
    } catch (error) {
      const cause = (error as Error).message.replace('JSON5: ', '');
      throw new InputError(`${name} is not valid JSON: ${cause}.`);
    }
  }
}

/** An array, an object that holds one, or one from words to definitions or dates to words. */
function itemsOf(data: unknown, name: string): unknown[] {
  if (Array.isArray(data)) return data;
  if (isRecord(data)) {
    const lists = Object.values(data).filter(Array.isArray);
    if (lists.length === 1) return lists[0]!;
    const answers = data.answers ?? data.solutions ?? data.words;
    if (Array.isArray(answers)) return answers;
    if (lists.length === 0 && Object.values(data).every((value) => typeof value === 'string')) {
      return Object.entries(data).map(([key, value]) => {
        if (!/^\d/.test(key)) return { word: key, definition: value };
        return /^\d+$/.test(key) ? value : { date: key, word: value };
      });
    }
  }
  throw new InputError(`${name} should hold one JSON array, such as ["maple", "stone"].`);
}

/** Each item is a row. Objects' keys become a header, on line 0. */
export function jsonRows(text: string, name: string): Row[] {
  const items = itemsOf(parse(text, name), name);
  const keys = new Set<string>();
  for (const item of items) if (isRecord(item)) for (const key in item) keys.add(key);
  const header = [...keys].slice(0, 50);
  const cellsOf = (item: unknown): unknown[] => {
    if (isRecord(item)) return header.map((key) => item[key]);
    return Array.isArray(item) ? item : [item];
  };
  const rows = items.map((item, index) => toRow(index + 1, cellsOf(item).map(cellOf)));
  return [toRow(0, header), ...rows].filter((row) => row !== undefined);
}
