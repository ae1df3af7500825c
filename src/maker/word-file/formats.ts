import { attempt } from '../../core/attempt.ts';
import type { Speller } from '../spelling.ts';
import type { List } from './cells.ts';
import type { ReadOptions } from './options.ts';
import { Refused } from './reasons.ts';
import { textList } from './text-rows.ts';
import { decodeText, evenText } from './text.ts';

const MAX_FILE_MB = 20;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;

const ZIP = 'PK\x03\x04';
const DOCUMENT_OR_PICTURE = /^(%PDF|\{\\rtf|\xd0\xcf.\xe0|\x89PNG|\xff\xd8\xff)/;
const JSON_START = /^(?:```.*\n|\/\/.*\n|\s)*(?:\{|\[\s*(?:["'[{]|\/\/|\]\s*$))/;
const ASSIGNED_LIST = /(?:=|export default)\s*(?:[\w .]{1,20}\(\s*)?[[{]/;
const ANKI_OR_HTML =
  /^#(separator|html):|<\/(b|i|u|em|strong|div|span|font|li|p)>|<br ?\/?>|&nbsp;|\[sound:/m;
/** A count of its words, then lines such as "carta/QT". */
const HUNSPELL = /^\d+ *(?:#.*)?\n(?:.*\n)*?[\p{L}.-]+\/\S/u;

function hunspellList(text: string, speller: Speller): List {
  const words = text.replace(/(?:[/\t]| \w\w:).*/g, '');
  return { ...textList(words, speller), headingLines: /^\d/.test(text) ? 1 : 0 };
}

async function listsInText(text: string, speller: Speller, options: ReadOptions): Promise<List[]> {
  const { fileName = '', isOwnFile, isTyped } = options;
  const start = text.slice(0, 5000);
  if ((start.slice(0, 2000).match(/[^\P{Cc}\t\n]/gu)?.length ?? 0) > 40) {
    throw new Refused({ code: 'not-a-list' });
  }
  const { code } = speller.language;
  if (JSON_START.test(start)) return (await import('./json.ts')).jsonLists(text, code);
  if (!isOwnFile && ASSIGNED_LIST.test(start)) {
    const lists = (await import('./json.ts')).sourceCodeLists(text, code);
    if (lists.length > 0) return lists;
  }
  if (HUNSPELL.test(start) || /\.dic$/i.test(fileName)) return [hunspellList(text, speller)];
  if (!isOwnFile && !isTyped && ANKI_OR_HTML.test(text)) {
    return [(await import('./anki.ts')).ankiList(text, speller)];
  }
  const isTable = isTyped || /\.[ct]sv$/i.test(fileName);
  return [textList(text, speller, { isTable, hintAfterTab: options.besideWord === 'hint' })];
}

/** The lists in a file or in pasted text, whose format is told by its content. */
export async function listsIn(
  input: Uint8Array | string,
  speller: Speller,
  options: ReadOptions,
): Promise<List[]> {
  if (input.length > MAX_FILE_BYTES)
    throw new Refused({ code: 'too-large', megabytes: MAX_FILE_MB });
  if (typeof input === 'string') return listsInText(evenText(input), speller, options);
  const { code } = speller.language;
  const magic = String.fromCharCode(...input.subarray(0, 5));
  if (magic.startsWith(ZIP)) return (await import('./workbook.ts')).readSheets(input, code);
  if (DOCUMENT_OR_PICTURE.test(magic)) throw new Refused({ code: 'not-a-list' });
  const text = attempt(() => decodeText(input, code));
  if (text === undefined) throw new Refused({ code: 'encoding' });
  return listsInText(text, speller, options);
}
