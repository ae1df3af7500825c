import Papa from 'papaparse';

const COLUMNS = {
  from: /^(?:author|from|name|player|sender|user)(?:[ _]?name)?$/i,
  text: /^(?:body|content|message|result|text)(?:[ _]?(?:body|text))?$/i,
  date: /date|time/i,
};

const columnOf = (header: string[], name: RegExp): number =>
  header.findIndex((cell) => name.test(cell.trim()));

const isHeader = (row: string[]): boolean =>
  columnOf(row, COLUMNS.from) >= 0 && columnOf(row, COLUMNS.text) >= 0;

/** Gives a spreadsheet of messages the shape of a JSON export, and leaves any other text as it is. */
export function csvAsJson(text: string): string {
  const top = text.slice(0, 1000);
  const delimiter = [',', ';', '\t'].find((one) =>
    Papa.parse<string[]>(top, { delimiter: one, preview: 6 }).data.some(isHeader),
  );
  if (!delimiter) return text;
  const rows = Papa.parse<string[]>(text, { delimiter }).data;
  const at = rows.findIndex(isHeader);
  const columns = Object.entries(COLUMNS).map(
    ([key, name]) => [key, columnOf(rows[at]!, name)] as const,
  );
  const messages = rows
    .slice(at + 1)
    .map((row) => Object.fromEntries(columns.map(([key, index]) => [key, row[index]])));
  return JSON.stringify({ messages });
}
