import Papa from 'papaparse';
import type { Post } from '../rules/chat/exports.ts';

const WRITER = /^(?:author|display|from|name|nick|player|sender|user|who)(?:[ _]?name)?$/i;
const TEXT = /^(?:body|content|message|result|text)(?:[ _]?(?:body|text))?$/i;

const columnOf = (header: string[], name: RegExp): number =>
  header.findIndex((cell) => name.test(cell.trim()));

const isHeader = (row: string[]): boolean => columnOf(row, WRITER) >= 0 && columnOf(row, TEXT) >= 0;

// The parser takes one kind of line end for a whole file, and a file that was added to has two.
const parse = (text: string, delimiter: string): Papa.ParseResult<string[]> =>
  Papa.parse(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });

/** The messages of a spreadsheet, or any other text as it is. */
export function fromCsv(text: string): Post[] | string {
  const delimiter = [',', ';', '\t'].find((one) =>
    parse(text.slice(0, 1000), one).data.slice(0, 6).some(isHeader),
  );
  if (!delimiter) return text;
  const { data: rows, errors } = parse(text, delimiter);
  const header = rows.find(isHeader)!;
  const [writer, words, date] = [
    columnOf(header, WRITER),
    columnOf(header, TEXT),
    columnOf(header, /date|time/i),
  ];
  const broken = new Set(errors.map(({ row }) => rows[row!]));
  return rows.slice(rows.indexOf(header) + 1).map((row) => {
    // With no quotes round it, "1,500" is split in two.
    const surplus = row.length - header.length;
    if (surplus > 0)
      row.splice(words, surplus + 1, row.slice(words, words + surplus + 1).join(delimiter));
    // A stray quote or line end runs rows together or cuts one up, and then the writer is not known.
    return broken.has(row) || row.length <= Math.max(writer, words)
      ? { name: null, stamp: '', text: row.join(delimiter) }
      : { name: row[writer]!, stamp: row[date] ?? '', text: row[words]! };
  });
}
