import Papa from 'papaparse';
import type { Speller } from '../spelling.ts';
import { bareWord, isOneWord, toRow, type List, type Row } from './cells.ts';
import { atDash, atGloss, isGlossed, plainSplitter } from './plain-lines.ts';

/** In order of preference: commas come last because definitions are full of them. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LINES = 200;
const NO_SEPARATOR = '\u001f';

/** Empties the lines that are not data, so that line numbers still hold. */
function withoutComments(text: string, isTable: boolean): string {
  // In a table, "#" may name the first column or be part of a definition.
  const comment = isTable
    ? /^[ \t]*#(?![,;\t|]|\d).*/gm
    : /(?:^#(?![,;|]|\d+\b)|(?<=.)#(?!\d)).*/gm;
  return text.replace(/^(?:```.*|"?sep=.?"?[,;]*|[-=_|: ]{3,})$/gim, '').replace(comment, '');
}

function parse(text: string, delimiter: string): string[][] {
  // A quote may follow a space; one that never closes would swallow the rest of the file.
  const snug = text.replace(
    new RegExp(`([${delimiter}]) +"(?=[^"\n]*" *([${delimiter}]|$))`, 'gm'),
    '$1"',
  );
  const options = { delimiter, newline: '\n' } as const;
  const { data, errors } = Papa.parse<string[]>(snug, options);
  return errors.length > 0 ? Papa.parse<string[]>(snug, { ...options, fastMode: true }).data : data;
}

/** The most single words that any one column holds when the lines are split this way. */
function fitness(lines: string[], separator: string): number {
  const counts: number[] = [];
  for (const cells of parse(lines.join('\n'), separator).filter(({ length }) => length > 1)) {
    cells.slice(0, SAMPLE_LINES).forEach((cell, column) => {
      counts[column] = (counts[column] ?? 0) + Number(isOneWord(bareWord(cell.trim())));
    });
  }
  return Math.max(0, ...counts);
}

function firstMatches(text: string, pattern: RegExp): string[] {
  const found: string[] = [];
  for (const [match] of text.matchAll(pattern)) if (found.push(match) === SAMPLE_LINES) break;
  return found;
}

const firstLines = (text: string): string[] => firstMatches(text, /^.*\S.*/gm);

/** Papa Parse's own guess fails on a title above the table, and on a single column. */
export function chooseSeparator(text: string, speller: Speller): string | undefined {
  const lines = firstMatches(text, /^.*[\t;|,].*/gm).filter((line) => !atDash(line));
  const top = firstLines(text);
  const scores = SEPARATORS.map((separator) => fitness(lines, separator));
  const best = Math.max(...scores);
  const separator = SEPARATORS[scores.indexOf(best)]!;
  if (best === 0) return undefined;
  const glossed = top.filter((line) => isGlossed(line.split(separator)[0]!));
  if (glossed.length >= Math.max(best, 2)) return undefined;
  const isOnlyInTitle =
    lines.length === 1 && lines[0] === top[0] && top.length > 2 && !/^\p{Ll}+\t/u.test(top[0]!);
  const holdsWords = (line: string): boolean =>
    line.split(separator).every((cell) => !cell.trim() || speller.fits(bareWord(cell.trim())));
  return isOnlyInTitle && !holdsWords(top[0]!) ? undefined : separator;
}

interface TextFormat {
  isTable?: boolean;
  hintAfterTab?: boolean;
  /** Where the file says which it uses. */
  separator?: string;
  clean?: (cell: string, column: number) => string;
}

export function textList(source: string, speller: Speller, format: TextFormat = {}): List {
  const text = withoutComments(source, format.isTable ?? false).replace(/[，、]/g, ',');
  const separator = format.separator ?? chooseSeparator(text, speller);
  const split = separator ? undefined : plainSplitter(firstLines(text), speller);
  const rows: Row[] = [];
  let wordComesFirst = split === atGloss || (separator === '\t' && format.hintAfterTab);
  let line = 1;
  for (const parsed of parse(text, separator ?? NO_SEPARATOR)) {
    const cells = format.clean ? parsed.map(format.clean) : parsed;
    // At the top, "Trees - week 3" is a title, unless other lines are like it.
    const mayBeTitle =
      rows.length === 0 && /^\p{Lu}/u.test(cells[0]!) && firstLines(text).filter(atDash).length < 2;
    const dashed = !split && !mayBeTitle && cells.length === 1 ? atDash(cells[0]!) : undefined;
    if (dashed) wordComesFirst = true;
    const row = toRow(line++, dashed ?? split?.(cells.join('').trim()) ?? cells);
    if (row) rows.push(row);
    for (const cell of parsed) if (cell.includes('\n')) line += cell.split('\n').length - 1;
  }
  return { name: '', rows, wordComesFirst };
}
