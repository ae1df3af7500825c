import { baseLanguage } from '../brand/languages.ts';

/** One row of a list, whatever kind of file held it. */
export interface Row {
  line: number;
  /** Tidied, and ending with the last cell that is not empty. */
  cells: string[];
}

/** A sheet, an array or a whole text, and what its format says about its layout. */
export interface List {
  name: string;
  rows: Row[];
  isHidden?: boolean;
  /** How many lines come before the first word. */
  headingLines?: number;
  /** It has no layout to tell a title by, so only a plain header is left out. */
  hasNoTitles?: boolean;
  /** What follows a word on its line is about that word. */
  wordComesFirst?: boolean;
}

const ONLY_LETTERS = /^[\p{L}\p{M}]+$/u;
// eslint-disable-next-line no-control-regex -- terminal colour codes come along with pasted text
const INVISIBLE = /\u001b\[[\d;]*m|[\0-\b\u000e-\u001f\u007f\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const MARKER =
  /^(?:[#([]?\d+(?:[.):\]º°-]+\s*|\s+)|\(?(?:\p{L}|[ivx]{2,5}|[IVX]{2,5})[.)]\s+|\p{Extended_Pictographic}\ufe0f?\s*|\[[ xX]?\]\s*|[-–—*+>•·◦‣⁃▪■□●○☐✓✔→\uf0b7\uf0a7]\s*)+/u;
const LIGATURE = /[\ufb00-\ufb04]/g;
const OPENING = /^["'“”‘’«„`*_[\s]+/;
const CLOSING = /(?<![\s"'“”‘’»`*_\].,;!?])[\s"'“”‘’»`*_\].,;!?]+$/;
const LABEL = /^[^:]*: /;
const NUMBERED_LABEL = /^\p{L}+ ?\d+: /u;
const PART_NAME =
  /^\p{L}+\.?(?: ?\d\d?(?!\d).{0,25}| (?:\p{L}|one|two|three|four|five|six|seven|eight|nine|ten))$/iu;
const CONJUNCTION = /(?:^| )(?:and|or|y|&) /;

export const isOneWord = (text: string): boolean => ONLY_LETTERS.test(text);

export const hasMarker = (cell: string): boolean => MARKER.test(cell.slice(0, 20));

/** The name of one part of a list: "Week 1", "Week one", "List B". */
export const isLabel = (cell: string): boolean => PART_NAME.test(cell);

/** Whether the cells are "Week 1", "Week 2" and so on, or "Week", "1", "2". */
export function isSeries(cells: string[]): boolean {
  const hasCorner = /^(#|no\.?|number|weeks?)$/i.test(cells[0] ?? '');
  const labels = cells.slice(hasCorner ? 1 : 0);
  if (labels.length < 2) return false;
  if (hasCorner && labels.every((label) => /^\d\d?$/.test(label))) return true;
  if (!labels.every(isLabel)) return false;
  const stems = new Set(labels.map((label) => /\p{L}+/u.exec(label)![0]));
  return stems.size === 1 || labels.every((label) => /^\p{Lu}.*\d/u.test(label));
}

export const isTrueOrFalse = (cell: string): boolean => cell === '=TRUE' || cell === '=FALSE';

/**
 * A value from a workbook or JSON. A spreadsheet turns its own language's "false" into a value,
 * so outside English the word that was typed is not known.
 */
export function cellText(value: unknown, languageCode: string): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value === 'boolean' && baseLanguage(languageCode) !== 'en') {
    return value ? '=TRUE' : '=FALSE';
  }
  if (value === null || value === undefined) return '';
  return (typeof value === 'object' ? JSON.stringify(value) : String(value)).normalize('NFC');
}

function tidy(cell: string): string {
  // Text copied from a PDF has one character for "fi" and its kin.
  const text = cell.replace(LIGATURE, (letters) => letters.normalize('NFKC'));
  return isOneWord(text) ? text : text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
}

/** A cell without the numbering, bullet, quotes or full stop around its word. */
export function bareWord(cell: string | undefined = ''): string {
  if (isOneWord(cell) || cell.length > 200) return cell;
  return cell.replace(MARKER, '').replace(OPENING, '').replace(CLOSING, '') || cell;
}

/** The words in one row of a running list, such as "Week 3: maple, crane and stone". */
export function wordsInRow(cells: string[]): string[] {
  if (cells.length === 1) return [cells[0]!.replace(NUMBERED_LABEL, '')];
  const [first = ''] = cells;
  const isLabelled = isLabel(first) && !/\d.*\p{L}/u.test(first);
  return cells
    .slice(isLabelled ? 1 : 0)
    .flatMap((cell) => cell.replace(LABEL, '').split(CONJUNCTION))
    .filter(Boolean);
}

/** The row, unless it is empty. */
export function toRow(line: number, rawCells: string[]): Row | undefined {
  const cells = rawCells.map(tidy);
  while (cells.at(-1) === '') cells.pop();
  return cells.length > 0 ? { line, cells } : undefined;
}
