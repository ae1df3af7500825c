import type { Day } from '../../core/calendar.ts';
import { createSpeller, type Speller, type WordShape } from '../spelling.ts';
import { bareWord, isTrueOrFalse, wordsInRow, type List, type Row } from './cells.ts';
import { columnUses, type ColumnUse } from './column-uses.ts';
import { chooseLayouts, type Layout, type Table } from './columns.ts';
import { dateOrderOf, parseDate, type DateOrder } from './dates.ts';
import { listsIn } from './formats.ts';
import { countHeadingRows, roleOf } from './headings.ts';
import { chooseList } from './lists.ts';
import type { ReadOptions } from './options.ts';
import { Refused, type Reason, type Refusal } from './reasons.ts';
import { subheadings } from './subheadings.ts';

export interface Entry {
  line: number;
  word: string;
  hint?: string;
  meaning?: string;
  partOfSpeech?: string;
  date?: Day;
  title?: string;
}

export interface Skipped {
  line: number;
  text: string;
  reason: Reason;
}

export interface WordFile {
  entries: Entry[];
  /** Titles and headers. */
  headings: Skipped[];
  faults: Skipped[];
  /** What became of each column of a table. */
  columns: ColumnUse[];
  /** The sheets or lists that were not read, hidden and empty ones aside. */
  otherSheets: string[];
}

const wholeRow = ({ cells }: Row): string => cells.filter(Boolean).join(', ');

function tableOf(list: List, speller: Speller, options: ReadOptions): Table & { headings: Row[] } {
  const { isOwnFile = false, skip = list.headingLines } = options;
  const count =
    skip === undefined
      ? countHeadingRows(list.rows, speller, isOwnFile || list.hasNoTitles)
      : list.rows.filter(({ line }) => line <= skip).length;
  const [top, body] = [list.rows.slice(0, count), list.rows.slice(count)];
  const header = top.at(-1)?.cells;
  const inner = isOwnFile || skip !== undefined ? new Set<Row>() : subheadings(body, header);
  const rows = body.filter((row) => !inner.has(row));
  return { rows, header, headings: [...top, ...inner], wordComesFirst: list.wordComesFirst };
}

function readCell(
  row: Row,
  cell: string | undefined,
  { layout, dateOrder, speller }: { layout: Layout; dateOrder: DateOrder; speller: Speller },
): Entry | Skipped {
  const { line, cells } = row;
  const text = bareWord(cell);
  if (!text) return { line, text: wholeRow(row), reason: { code: 'no-word' } };
  const reason = isTrueOrFalse(text) ? ({ code: 'true-or-false' } as const) : speller.fault(text);
  if (reason) return { line, text, reason };
  const entry: Entry = { line, word: speller.shown(text) };
  for (const role of ['hint', 'meaning', 'partOfSpeech', 'title', 'date'] as const) {
    const at = layout[role];
    if (at === undefined || !cells[at]) continue;
    entry[role] = role === layout.runsOn ? cells.slice(at).filter(Boolean).join(', ') : cells[at];
  }
  if (!entry.date) return entry;
  const date = parseDate(entry.date, dateOrder, speller.language.code);
  return date ? { ...entry, date } : { line, text, reason: { code: 'bad-date', date: entry.date } };
}

function readList(
  list: List,
  speller: Speller,
  options: ReadOptions,
): Omit<WordFile, 'otherSheets'> {
  const table = tableOf(list, speller, options);
  const { rows, header = [] } = table;
  const layouts =
    options.layout && header.filter(roleOf).length < 2
      ? [options.layout]
      : chooseLayouts(table, speller, options);
  const dates = layouts.flatMap(({ date }) =>
    date === undefined ? [] : rows.map(({ cells }) => cells[date] ?? ''),
  );
  const dateOrder = options.dateOrder ?? dateOrderOf(dates);

  const outcomes = layouts.flatMap((layout) =>
    rows.flatMap((row) => {
      const cells = layout.word === 'all' ? wordsInRow(row.cells) : [row.cells[layout.word]];
      // Lists side by side need not be equally long.
      if (layouts.length > 1 && !cells[0]) return [];
      return cells.map((cell) => readCell(row, cell, { layout, dateOrder, speller }));
    }),
  );
  return {
    entries: outcomes.filter((outcome) => 'word' in outcome),
    headings: table.headings
      .filter(({ line }) => line > 0)
      .map((row) => ({ line: row.line, text: wholeRow(row), reason: { code: 'heading' } })),
    faults: outcomes.filter((outcome) => 'reason' in outcome),
    columns: columnUses(table, layouts),
  };
}

/**
 * Reads a list of words as people save or paste it. All that goes in and comes out is plain data,
 * so it can cross to and from a worker.
 */
export async function readWordFile(
  input: Uint8Array | string,
  shape: WordShape,
  options: ReadOptions = {},
): Promise<WordFile | { refusal: Refusal }> {
  const speller = createSpeller(shape);
  try {
    const lists = await listsIn(input, speller, options);
    const list = chooseList(lists, speller, options) ?? { name: '', rows: [] };
    const others = lists.filter((other) => other !== list && !other.isHidden && other.rows[0]);
    return { ...readList(list, speller, options), otherSheets: others.map(({ name }) => name) };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
