export type Cell = string | number | null | undefined;

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A leading apostrophe stops a spreadsheet from running the text as a formula.
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV that is safe to open in a spreadsheet. The byte-order mark tells Excel it is UTF-8. */
export const toCsv = (rows: readonly (readonly Cell[])[]): string =>
  `\ufeff${rows.map((row) => row.map(field).join(',')).join('\r\n')}\r\n`;
