import type { Speller } from '../spelling.ts';
import {
  bareWord,
  hasMarker,
  isLabel,
  isOneWord,
  isSeries,
  wordsInRow,
  type Row,
} from './cells.ts';
import { looksLikeDate } from './dates.ts';
import { roleOf, type Role } from './headings.ts';
import type { ReadOptions } from './options.ts';
import { Refused } from './reasons.ts';

/** Which cell of a row holds what. With `word: 'all'`, every cell is a word. */
export interface Layout extends Partial<Record<Exclude<Role, 'word' | 'other'>, number>> {
  word: number | 'all';
  /** This text is the last column, so any cells after it come from its own unquoted commas. */
  runsOn?: 'hint' | 'meaning';
}

export interface Table {
  header: string[] | undefined;
  rows: Row[];
  wordComesFirst: boolean | undefined;
}

const SAMPLE_ROWS = 1000;
const PART_OF_SPEECH =
  /^(n|v|adj|adv|noun|verb|adjective|adverb|pronoun|preposition|conjunction|interjection|sustantivo|verbo|adjetivo|adverbio)\.?$/i;

export const isPartOfSpeech = (cell: string): boolean => PART_OF_SPEECH.test(cell);

const share = (cells: string[], test: (cell: string) => boolean): number =>
  cells.length > 0 ? cells.filter(test).length / cells.length : 0;

function sampleColumns(rows: Row[]): string[][] {
  const columns: string[][] = [];
  for (const { cells } of rows.slice(0, SAMPLE_ROWS)) {
    cells.forEach((cell, index) => {
      columns[index] ??= [];
      if (cell) columns[index].push(cell);
    });
  }
  return columns;
}

const isWord = (cell: string): boolean => isOneWord(bareWord(cell));

/** "Meaning 2" is a column of meanings, but "Day 2" is not one of dates. */
function roleAt({ header }: Table, index: number): Role | undefined {
  const heading = header?.[index] ?? '';
  const role = roleOf(heading.replace(/ ?\d+$/, ''));
  return isLabel(heading) && !/hint|meaning/.test(role ?? '') ? 'word' : role;
}

/** The columns of words of lists that stand side by side, such as one for each week. */
function sideBySide(table: Table, columns: string[][]): number[] {
  const { header = [] } = table;
  const isHeadedAlike = (at: number): boolean =>
    isSeries(header.filter(Boolean))
      ? isLabel(header[at]!) || /^\d+$/.test(header[at]!)
      : roleAt(table, at) === 'word' && header.filter((cell) => cell === header[at]).length > 1;
  const found = [...columns.keys()].filter(
    (at) =>
      header[at] &&
      isHeadedAlike(at) &&
      !/hint|meaning/.test(roleAt(table, at) ?? '') &&
      share(columns[at]!, isWord) >= 0.5,
  );
  return found.length > 1 ? found : [];
}

/** Whether one list is set out in numbered columns, or has a row for each part. */
function isInParts(rows: Row[]): boolean {
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.filter(Boolean));
  if (sample.every((cells) => cells.every((cell) => hasMarker(cell) && isWord(cell)))) return true;
  const labels = sample.map(([first]) => first!);
  const words = sample.flatMap((cells) => cells.slice(1));
  return isSeries(labels) && words.length > 2 * labels.length && share(words, isWord) >= 0.9;
}

/** Whether rows hold several words each, rather than a word and facts about it. */
function isRunningList({ rows, header, wordComesFirst }: Table, speller: Speller): boolean {
  const lists = rows
    .filter(({ cells }) => cells.length > 1)
    .slice(0, SAMPLE_ROWS)
    .map(({ cells }) => wordsInRow(cells.slice(0, SAMPLE_ROWS)).map(bareWord))
    .filter((cells) => cells.length > 1);
  const cells = lists.flat();
  const widths = new Set(lists.map((list) => list.length));
  if (isInParts(rows)) return true;
  if ((header?.filter(Boolean).length ?? 0) > 1) return false;
  // One word a row, however far it is indented.
  if (lists.length === 0) return true;
  if (wordComesFirst && Math.max(...widths) <= 3) return false;
  if (rows.length === 1) return share(cells, isOneWord) > 0.5;
  if (share(cells, isOneWord) < 0.9) return false;
  if (Math.max(...widths) > 3 && widths.size > 1) return true;
  const isTwoColumns = Math.max(...widths) === 2 && lists.length > rows.length / 2;
  return share(cells, speller.fits) >= 0.75 && !isTwoColumns;
}

function askedColumn(asked: string, { header }: Table, width: number): number {
  const named = header?.findIndex((cell) => cell.toLowerCase() === asked.toLowerCase()) ?? -1;
  const lettered = /^[a-z]$/i.test(asked) ? parseInt(asked, 36) - 10 : Number(asked) - 1;
  const index = named >= 0 ? named : lettered;
  if (Number.isInteger(index) && index >= 0 && index < width) return index;
  throw new Refused({ code: 'no-such-column', asked, width });
}

function wordColumn(table: Table, columns: string[][], speller: Speller): number {
  const roles = columns.map((_, index) => roleOf(table.header?.[index] ?? ''));
  const all = columns.map((_, index) => index);
  const named = all.filter((index) => roles[index] === 'word');
  const unnamed = all.filter(
    (index) => !roles[index] && share(columns[index]!, isPartOfSpeech) < 0.5,
  );
  const candidates = [named, unnamed, all].find((some) => some.length > 0)!;
  const isText = (cell: string): boolean => /^\D{2,}$/.test(bareWord(cell));
  const first = candidates.find((index) => share(columns[index]!, isText) >= 0.5);
  if (table.wordComesFirst && first !== undefined) return first;
  const countIn = (test: (word: string) => boolean): number[] =>
    candidates.map((index) => new Set(columns[index]!.map(bareWord).filter(test)).size);
  const fitting = countIn(speller.fits);
  if (!fitting.some(Boolean)) {
    const single = countIn(isOneWord);
    return candidates[single.indexOf(Math.max(...single))] ?? 0;
  }
  const best = Math.max(...fitting);
  const rivals = candidates.filter((_, at) => fitting[at]! > best * 0.7);
  if (rivals.length === 1) return rivals[0]!;
  const labelled = rivals.map((at) => ({
    number: at + 1,
    label: table.header?.[at] || columns[at]![0]!,
  }));
  throw new Refused({ code: 'which-column', columns: labelled });
}

function layoutByHeader(table: Table, columns: string[][], word: number, others: number[]): Layout {
  const layout: Layout = { word };
  for (const index of others) {
    const role = roleAt(table, index);
    if (role && role !== 'word' && role !== 'other') layout[role] ??= index;
  }
  // "Day" may head weekdays or a count.
  const dayCells = layout.date === undefined ? [] : columns[layout.date]!;
  if (dayCells.every((cell) => /^(\d{1,4}|\p{L}+\.?)$/u.test(cell))) delete layout.date;
  const last = table.header!.length - 1;
  return {
    ...layout,
    runsOn: (['hint', 'meaning'] as const).find((role) => layout[role] === last),
  };
}

function layoutByContent(
  columns: string[][],
  word: number,
  others: number[],
  { code, text }: { code: string; text: 'hint' | 'meaning' },
): Layout {
  const isDate = (cell: string): boolean => looksLikeDate(cell, code);
  const holding = (test: (cell: string) => boolean): number[] =>
    others.filter((index) => share(columns[index]!, test) > 0.5);
  const lengthOf = (index: number): number => columns[index]!.join('').length;
  const prose = holding((cell) => /\p{L}{2}/u.test(cell) && !isDate(cell) && !isPartOfSpeech(cell));
  const [date, partOfSpeech] = [holding(isDate)[0], holding(isPartOfSpeech)[0]];
  const isRagged = prose.some((index) => columns[index]!.length < columns[prose[0]!]!.length);
  const runsOn = isRagged && prose[0]! > Math.max(word, date ?? 0, partOfSpeech ?? 0);
  if (!runsOn) prose.sort((one, other) => lengthOf(other) - lengthOf(one));
  return { word, date, partOfSpeech, [text]: prose[0], runsOn: runsOn ? text : undefined };
}

/**
 * A layout for each list in the table. It goes by the header where there is one, and by what the
 * columns hold where there is not.
 */
export function chooseLayouts(
  table: Table,
  speller: Speller,
  { column: asked, besideWord = 'meaning' }: ReadOptions,
): Layout[] {
  const columns = sampleColumns(table.rows);
  let words = asked ? [] : sideBySide(table, columns);
  if (words.length === 0) {
    const isList = asked ? asked === 'all' : isRunningList(table, speller);
    if (isList || table.rows.length === 0) return [{ word: 'all' }];
    words = [
      asked ? askedColumn(asked, table, columns.length) : wordColumn(table, columns, speller),
    ];
  }
  return words.map((word, at) => {
    const [from, until = columns.length] = [at === 0 ? 0 : word, words[at + 1]];
    const others = [...columns.keys()]
      .slice(from, until)
      .filter((index) => index !== word && roleAt(table, index) !== 'word');
    return table.header?.some(
      (heading, index) => roleOf(heading) ?? (others.includes(index) && roleAt(table, index)),
    )
      ? layoutByHeader(table, columns, word, others)
      : layoutByContent(columns, word, others, { code: speller.language.code, text: besideWord });
  });
}
