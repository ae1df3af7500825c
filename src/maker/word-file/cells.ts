/** One row of a list, whatever kind of file held it. */
export interface Row {
  line: number;
  /** Tidied, and ending with the last cell that is not empty. */
  cells: string[];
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
const CONJUNCTION = /(?:^| )(?:and|or|y|&) /;

export const isOneWord = (text: string): boolean => ONLY_LETTERS.test(text);

export const hasMarker = (cell: string): boolean => MARKER.test(cell.slice(0, 20));

export function tidy(cell: string): string {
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
  return cells.flatMap((cell) => cell.replace(LABEL, '').split(CONJUNCTION)).filter(Boolean);
}

/** The row, unless it is empty. */
export function toRow(line: number, rawCells: string[]): Row | undefined {
  const cells = rawCells.map(tidy);
  while (cells.at(-1) === '') cells.pop();
  return cells.length > 0 ? { line, cells } : undefined;
}
