import JSON5 from 'json5';
import { attempt } from '../../core/attempt.ts';
import { cellText, toRow, type List } from './cells.ts';
import { Refused } from './reasons.ts';

const ONE_OBJECT_A_LINE = /^\s*\{.*\}\s*\n\s*\{/;
/** `name = [...]`, `name: string[] = new Set([...])`, `"name": [...]` or `default [...]`. */
const NAMED_ARRAY =
  /\b(\w{1,60})["']?(?:: ?[\w <>[\]]{1,40})?\s{0,9}[:= ]\s{0,40}(?:[\w .]{1,20}\(\s*)?(\[[^[\]]+\])/g;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (ONE_OBJECT_A_LINE.test(text)) return parse(`[${text.replace(/\}[ \t]*$/gm, '},')}]`);
    // The slower parser forgives comments and trailing commas, and says where it gave up.
    try {
      return JSON5.parse(text.replace(/^```.*/gm, ''));
    } catch (error) {
      const { lineNumber, columnNumber } = error as { lineNumber: number; columnNumber: number };
      throw new Refused({ code: 'bad-json', line: lineNumber, column: columnNumber });
    }
  }
}

/** An array, the arrays in an object, or an object from words to definitions or dates to words. */
function arraysIn(data: unknown): [name: string, items: unknown[]][] {
  if (Array.isArray(data)) return [['', data]];
  const entries = isRecord(data) ? Object.entries(data) : [];
  const arrays = entries.filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  if (arrays.length > 0) return arrays.slice(0, 1000);
  if (!isRecord(data) || entries.some(([, value]) => typeof value !== 'string')) {
    throw new Refused({ code: 'no-json-list' });
  }
  const items = entries.map(([key, value]) => {
    if (!/^\d/.test(key)) return { word: key, definition: value };
    return /^\d+$/.test(key) ? value : { date: key, word: value };
  });
  return [['', items]];
}

/** Each item is a row, and its place is its line. Objects' keys become a header, on line 0. */
function listOf(name: string, items: unknown[], languageCode: string): List {
  const keys = new Set<string>();
  for (const item of items) if (isRecord(item)) for (const key in item) keys.add(key);
  const header = [...keys].slice(0, 50);
  const rows = [header, ...items].flatMap((item, line) => {
    const values = isRecord(item) ? header.map((key) => item[key]) : [item].flat();
    const cells = values.map((value) => cellText(value, languageCode));
    return toRow(line, cells) ?? [];
  });
  return { name, rows, hasNoTitles: true, ...(header.length > 0 && { headingLines: 0 }) };
}

export const jsonLists = (text: string, languageCode: string): List[] =>
  arraysIn(parse(text)).map(([name, items]) => listOf(name, items, languageCode));

/** The arrays written out in JavaScript, TypeScript or Python. No code is run. */
export function sourceCodeLists(text: string, languageCode: string): List[] {
  const code = text.replace(/(?:^[ \t]*|(?<=[,[] {0,9}))(?:\/\/|#).*/gm, '');
  return [...code.matchAll(NAMED_ARRAY)].slice(0, 1000).flatMap(([, name, array]) => {
    const items = attempt(() => JSON5.parse<unknown[]>(array!));
    const isList = items?.some((item) => typeof item === 'string' || isRecord(item));
    return isList ? listOf(name!, items!, languageCode) : [];
  });
}
