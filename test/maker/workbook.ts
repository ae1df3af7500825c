import { strToU8, zipSync } from 'fflate';

type Cell = string | number | boolean | Date;

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
export const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value: Cell, at: string) {
  if (value instanceof Date) return `<c r="${at}" s="1"><v>${+value / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${at}" t="b"><v>${+value}</v></c>`;
  return value && `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheetXml(rows: Cell[][]) {
  const xml = rows.map((cells, row) => {
    const inner = cells.map((cell, column) => cellXml(cell, `${'ABCDEFGH'[column]}${row + 1}`));
    return `<row r="${row + 1}">${inner.join('')}</row>`;
  });
  return `<worksheet ${MAIN}><sheetData>${xml.join('')}</sheetData></worksheet>`;
}

/** The smallest .xlsx file that holds these sheets. */
export function workbook(sheets: Record<string, Cell[][]>, replaced: Record<string, string> = {}) {
  const names = Object.keys(sheets);
  const each = (xml: (name: string, id: number) => string) =>
    names.map((name, index) => xml(name, index + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${each((_, id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, index) => [`xl/worksheets/sheet${index + 1}.xml`, sheetXml(sheets[name]!)]),
    ),
  };
  const files = Object.entries({ ...parts, ...replaced }).map(([name, xml]) => [
    name,
    strToU8(xml),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}
