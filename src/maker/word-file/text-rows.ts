import Papa from 'papaparse';
import type { Speller } from '../spelling.ts';
import { bareWord, isOneWord, toRow, type Row } from './cells.ts';
import { isGlossed, plainSplitter } from './plain-lines.ts';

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
function chooseSeparator(text: string, speller: Speller): string | undefined {
  const lines = firstMatches(text, /^.*[\t;|,].*/gm);
  const top = firstLines(text);
  const scores = SEPARATORS.map((separator) => fitness(lines, separator));
  const best = Math.max(...scores);
  const separator = SEPARATORS[scores.indexOf(best)]!;
  if (best === 0) return undefined;
  const glossed = top.filter((line) => isGlossed(line.split(separator)[0]!));
  if (glossed.length >= Math.max(best, 2)) return undefined;
  const isOnlyInTitle = lines.length === 1 && lines[0] === top[0] && top.length > 2;
  const holdsWords = (line: string): boolean =>
    line.split(separator).every((cell) => !cell.trim() || speller.fits(bareWord(cell.trim())));
  return isOnlyInTitle && !holdsWords(top[0]!) ? undefined : separator;
}

export function textRows(source: string, isTable: boolean, speller: Speller): Row[] {
  const text = withoutComments(source, isTable).replace(/[，、]/g, ',');
  const separator = chooseSeparator(text, speller);
  const split = separator ? undefined : plainSplitter(firstLines(text), speller);
  const rows: Row[] = [];
  let line = 1;
  for (const cells of parse(text, separator ?? NO_SEPARATOR)) {
    const row = toRow(line++, split ? split(cells.join('')) : cells);
    if (row) rows.push(row);
    for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
  }
  return rows;
}
