import type { Day } from '../../core/calendar.ts';
import { InputError } from '../game-folder.ts';
import type { Speller } from '../spelling.ts';
import { bareWord, wordsInRow, type Row } from './cells.ts';
import { chooseColumns, type Columns } from './columns.ts';
import { dateOrderOf, parseDate, type DateOrder } from './dates.ts';
import { countHeadingRows, roleOf } from './headings.ts';
import { subheadings } from './subheadings.ts';
import { textRows } from './text-rows.ts';
import { decodeText } from './text.ts';

const MAX_FILE_MB = 20;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;

export interface Entry {
  line: number;
  word: string;
  meaning?: string;
  partOfSpeech?: string;
  date?: Day;
  title?: string;
}

export interface Skipped {
  line: number;
  text: string;
  reason: string;
}

export interface WordFile {
  entries: Entry[];
  /** Titles and headers. */
  headings: Skipped[];
  faults: Skipped[];
}

export interface ReadOptions {
  column?: string;
  sheet?: string;
  /** How many lines come before the first word. No other line is then taken for a heading. */
  skip?: number;
  dateOrder?: DateOrder;
  /** The file is one of the game's own, under `words/`, and no flag can settle a doubt. */
  isOwnFile?: boolean;
  /** What the columns are when no header names them. */
  layout?: Columns;
}

interface Sheet {
  rows: Row[];
  /** How many of the first rows are titles or headers. */
  headingCount: number;
}

async function readRows(
  bytes: Uint8Array,
  name: string,
  speller: Speller,
  { sheet, skip, isOwnFile = false }: ReadOptions,
): Promise<Sheet> {
  const split = (rows: Row[], lines = skip): Sheet => ({
    rows,
    headingCount:
      lines === undefined
        ? countHeadingRows(rows, speller, isOwnFile)
        : rows.filter(({ line }) => line <= lines).length,
  });
  if (bytes.length > MAX_FILE_BYTES) {
    throw new InputError(`${name} is over ${MAX_FILE_MB} MB, the limit for a word file.`);
  }
  const magic = String.fromCharCode(...bytes.subarray(0, 5));
  if (magic.startsWith('PK\x03\x04')) {
    const { workbookRows } = await import('./workbook-rows.ts');
    return split(await workbookRows(bytes, name, speller, sheet));
  }
  const notList = new InputError(
    `${name} is not a list that can be read. Save it as text, CSV or .xlsx.`,
  );
  if (/^(%PDF|\{\\rtf|\xd0\xcf.\xe0|\x89PNG|\xff\xd8\xff)/.test(magic)) throw notList;
  const text = decodeText(bytes, speller.language.code, name);
  if ((text.slice(0, 2000).match(/[^\P{Cc}\t\n]/gu)?.length ?? 0) > 40) throw notList;
  if (/^(?:```.*\n|\/\/.*\n|\s)*(?:\{|\[\s*(?:["'[{]|\/\/|\]\s*$))/.test(text.slice(0, 2000))) {
    const { jsonRows } = await import('./json-rows.ts');
    const rows = jsonRows(text, name);
    if (skip !== undefined || rows[0]?.line === 0) return split(rows, skip ?? 0);
    // An array has no layout to tell a title by, so only a plain header is left out.
    return { rows, headingCount: countHeadingRows(rows, speller, true) };
  }
  return split(textRows(text, /\.[ct]sv$/i.test(name), speller));
}

function partRows(
  { rows, headingCount }: Sheet,
  { isOwnFile, skip }: ReadOptions,
): { rows: Row[]; headings: Row[]; header: string[] | undefined } {
  const top = rows.splice(0, headingCount);
  const header = top.at(-1)?.cells;
  if (isOwnFile || skip !== undefined) return { rows, headings: top, header };
  const inner = subheadings(rows, header);
  return { rows: rows.filter((row) => !inner.has(row)), headings: [...top, ...inner], header };
}

/** Reads a list of words as people save it: text, CSV, TSV, JSON or .xlsx. */
export async function parseWordFile(
  bytes: Uint8Array,
  name: string,
  speller: Speller,
  options: ReadOptions = {},
): Promise<WordFile> {
  const { rows, headings, header } = partRows(
    await readRows(bytes, name, speller, options),
    options,
  );
  const remedy = options.isOwnFile
    ? { column: 'Put one word on each line.', date: 'Write dates as YYYY-MM-DD.' }
    : {
        column: 'Choose with --column NUMBER, or take every cell with --column all.',
        date: 'Say which with --day-first or --month-first.',
      };
  const columns =
    options.layout && (header?.filter(roleOf).length ?? 0) < 2
      ? options.layout
      : chooseColumns({ name, header, rows }, speller, {
          asked: options.column,
          remedy: remedy.column,
        });
  const dates =
    columns.date === undefined ? [] : rows.map(({ cells }) => cells[columns.date!] ?? '');
  const dateOrder = options.dateOrder ?? dateOrderOf(dates, name, remedy.date);

  const wholeRow = ({ cells }: Row): string => cells.filter(Boolean).join(', ');
  const file: WordFile = {
    entries: [],
    headings: headings
      .filter(({ line }) => line > 0)
      .map((row) => ({ line: row.line, text: wholeRow(row), reason: 'is a title or header' })),
    faults: [],
  };

  function take(row: Row, cell: string | undefined): void {
    const { line, cells } = row;
    const text = bareWord(cell);
    const reason = text ? speller.fault(text) : 'has no word in the column of words';
    if (reason) return void file.faults.push({ line, text: text || wholeRow(row), reason });
    const entry: Entry = { line, word: speller.shown(text) };
    for (const role of ['meaning', 'partOfSpeech', 'title', 'date'] as const) {
      const value = columns[role] === undefined ? '' : cells[columns[role]];
      if (value) entry[role] = value;
    }
    if (entry.meaning && columns.meaningRunsOn)
      entry.meaning = cells.slice(columns.meaning).filter(Boolean).join(', ');
    if (entry.date) {
      const reason = `has the date "${entry.date}", which is not a day, month and year`;
      entry.date = parseDate(entry.date, dateOrder, speller.language.code);
      if (!entry.date) return void file.faults.push({ line, text, reason });
    }
    file.entries.push(entry);
  }

  for (const row of rows) {
    const { cells } = row;
    if (columns.word !== 'all') take(row, cells[columns.word]);
    else for (const word of wordsInRow(cells)) take(row, word);
  }
  return file;
}
