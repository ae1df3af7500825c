import { strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { decodeText } from '../../core/decode.ts';
import { cellText, toRow, type List } from './cells.ts';
import { fromLongRow, toLongRow } from './long-row.ts';
import { Refused } from './reasons.ts';

/** XML by path. Paths are in lower case, since a workbook's links to them may be in any. */
type Parts = Map<string, string>;

const MAX_UNPACKED_MB = 200;

const partName = (path: string): string => path.toLowerCase().replaceAll('\\', '/');

function unpack(bytes: Uint8Array): Parts {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) < 0 });
  if (size > MAX_UNPACKED_MB * 1e6) {
    throw new Refused({ code: 'unpacks-too-large', megabytes: MAX_UNPACKED_MB });
  }
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) });
  return new Map(Object.entries(parts).map(([path, xml]) => [partName(path), decodeText(xml)]));
}

/** A part without the lawful forms that read-excel-file does not know. */
function regularised(path: string, xml: string): string {
  if (path.endsWith('.rels')) {
    return xml.replace(/(?<=Target=["'])(?:\.\/|\.\.\/xl\/)?([^"']*)/g, (_, to) => partName(to));
  }
  if (/<(\w+:)?sheetData/.test(xml)) return toLongRow(xml);
  return xml.replace(' date1904="true"', ' date1904="1"');
}

export async function readSheets(bytes: Uint8Array, languageCode: string): Promise<List[]> {
  try {
    const parts = unpack(bytes);
    const files = [...parts].map(([path, xml]) => [path, strToU8(regularised(path, xml))]);
    const sheets = await readWorkbook(zipSync(Object.fromEntries(files), { level: 0 }));
    const tags = parts.get('xl/workbook.xml')!.match(/<(\w+:)?sheet\s("[^"]*"|[^">])*>/g) ?? [];
    // A sheet that is a chart has no data.
    return sheets.map(({ sheet, data = [] }, at) => ({
      name: sheet,
      isHidden: /\sstate=["'](veryH|h)idden/.test(tags[at] ?? ''),
      rows: fromLongRow(data[0] ?? []).flatMap(({ line, values }) => {
        const cells = values.map((value) => cellText(value, languageCode));
        return toRow(line, cells) ?? [];
      }),
    }));
  } catch (error) {
    throw error instanceof Refused ? error : new Refused({ code: 'bad-workbook' });
  }
}
