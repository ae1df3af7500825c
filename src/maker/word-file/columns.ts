import { InputError } from '../game-folder.ts';
import type { Speller } from '../spelling.ts';
import { bareWord, hasMarker, isOneWord, wordsInRow, type Row } from './cells.ts';
import { looksLikeDate } from './dates.ts';
import { roleOf, type Role } from './headings.ts';

/** Which cell of a row holds what. With `word: 'all'`, every cell is a word. */
export interface Columns extends Partial<Record<Exclude<Role, 'word'>, number>> {
  word: number | 'all';
  /** The meaning is the last column, so any cells after it come from its own unquoted commas. */
  meaningRunsOn?: boolean;
}

export interface Table {
  name: string;
  header: string[] | undefined;
  rows: Row[];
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

/** "Week 1", "Week 2" and so on. */
function isSeries(cells: string[]): boolean {
  const stems = new Set(cells.map((cell) => /^(\p{L}+) ?\d+:?$/u.exec(cell)?.[1]));
  return cells.length > 1 && stems.size === 1 && !stems.has(undefined);
}

/** Whether one list is set out in numbered columns, or has a column or a row for each part. */
function isInParts({ rows, header = [] }: Omit<Table, 'name'>): boolean {
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.filter(Boolean));
  const isItem = (cell: string): boolean => hasMarker(cell) && isOneWord(bareWord(cell));
  const isWord = (cell: string): boolean => isOneWord(bareWord(cell));
  if (sample.every((cells) => cells.every(isItem))) return true;
  if (isSeries(header.filter(Boolean))) return share(sample.flat(), isWord) >= 0.9;
  const labels = sample.map(([first]) => first!);
  const words = sample.flatMap((cells) => cells.slice(1));
  return isSeries(labels) && words.length > 2 * labels.length && share(words, isWord) >= 0.9;
}

/** Whether rows hold several words each, rather than a word and facts about it. */
function isRunningList({ rows, header }: Table, speller: Speller): boolean {
  const lists = rows
    .filter(({ cells }) => cells.length > 1)
    .slice(0, SAMPLE_ROWS)
    .map(({ cells }) => wordsInRow(cells.slice(0, SAMPLE_ROWS)).map(bareWord))
    .filter((cells) => cells.length > 1);
  const cells = lists.flat();
  const widths = new Set(lists.map((list) => list.length));
  if (isInParts({ rows, header })) return true;
  if ((header?.filter(Boolean).length ?? 0) > 1) return false;
  // One word a row, however far it is indented.
  if (lists.length === 0) return true;
  if (rows.length === 1) return share(cells, isOneWord) > 0.5;
  if (share(cells, isOneWord) < 0.9) return false;
  if (Math.max(...widths) > 3 && widths.size > 1) return true;
  const isTwoColumns = Math.max(...widths) === 2 && lists.length > rows.length / 2;
  return share(cells, speller.fits) >= 0.75 && !isTwoColumns;
}

function askedColumn(asked: string, { name, header }: Table, width: number): number {
  const named = header?.findIndex((cell) => cell.toLowerCase() === asked.toLowerCase()) ?? -1;
  const lettered = /^[a-z]$/i.test(asked) ? parseInt(asked, 36) - 10 : Number(asked) - 1;
  const index = named >= 0 ? named : lettered;
  if (Number.isInteger(index) && index >= 0 && index < width) return index;
  throw new InputError(
    `${name} has no column "${asked}". Give --column a heading, a number from 1 to ${width}, or all.`,
  );
}

function wordColumn(table: Table, columns: string[][], speller: Speller, remedy: string): number {
  const roles = columns.map((_, index) => roleOf(table.header?.[index] ?? ''));
  const all = columns.map((_, index) => index);
  const named = all.filter((index) => roles[index] === 'word');
  const unnamed = all.filter(
    (index) => !roles[index] && share(columns[index]!, isPartOfSpeech) < 0.5,
  );
  const candidates = [named, unnamed, all].find((some) => some.length > 0)!;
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
  const labels = rivals.map(
    (index) => `${index + 1} ("${table.header?.[index] || columns[index]![0]}")`,
  );
  throw new InputError(
    `${table.name} is ambiguous: the words could be in column ${labels.join(' or ')}. ${remedy}`,
  );
}

/** Goes by the header where there is one, and by what the columns hold where there is not. */
export function chooseColumns(
  table: Table,
  speller: Speller,
  { asked, remedy }: { asked: string | undefined; remedy: string },
): Columns {
  const isList = asked ? asked === 'all' : isRunningList(table, speller);
  if (isList || table.rows.length === 0) return { word: 'all' };
  const columns = sampleColumns(table.rows);
  const word = asked
    ? askedColumn(asked, table, columns.length)
    : wordColumn(table, columns, speller, remedy);

  const chosen: Columns = { word };
  const unnamed: number[] = [];
  columns.forEach((_, index) => {
    const role = roleOf(table.header?.[index] ?? '');
    if (index === word) return;
    if (role && role !== 'word') chosen[role] ??= index;
    else if (!role) unnamed.push(index);
  });
  const isDate = (cell: string): boolean => looksLikeDate(cell, speller.language.code);
  const holding = (test: (cell: string) => boolean): number[] =>
    unnamed.filter((index) => share(columns[index]!, test) > 0.5);
  // "Day" may head weekdays or a count.
  const dayCells = chosen.date === undefined ? [] : columns[chosen.date]!;
  if (dayCells.every((cell) => /^(\d{1,4}|\p{L}+\.?)$/u.test(cell))) delete chosen.date;
  if (table.header?.some(roleOf)) {
    return { ...chosen, meaningRunsOn: chosen.meaning === table.header.length - 1 };
  }

  const lengthOf = (index: number): number => columns[index]!.join('').length;
  const prose = holding((cell) => /\p{L}{2}/u.test(cell) && !isDate(cell) && !isPartOfSpeech(cell));
  const [date, partOfSpeech] = [holding(isDate)[0], holding(isPartOfSpeech)[0]];
  const isRagged = prose.some((index) => columns[index]!.length < columns[prose[0]!]!.length);
  const meaningRunsOn = isRagged && prose[0]! > Math.max(word, date ?? 0, partOfSpeech ?? 0);
  if (!meaningRunsOn) prose.sort((one, other) => lengthOf(other) - lengthOf(one));
  return { word, date, partOfSpeech, meaning: prose[0], meaningRunsOn };
}
