import { decodeHTMLStrict } from 'entities/decode';
import type { Speller } from '../spelling.ts';
import type { List } from './cells.ts';
import { chooseSeparator, textList } from './text-rows.ts';

const SEPARATORS: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|' };
const BREAK = /<\/?(?:br|div|p|li|[uo]l|hr)\b[^<>]*>/gi;
const STYLE_OR_MEDIA =
  /<\/?(?:[abiu]|em|strong|span|font|su[bp]|img)(?:[\s/][^<>]*)?>|\[sound:[^\]\n]{0,200}\]/gi;

const withoutMarkup = (html: string): string =>
  decodeHTMLStrict(html.replace(BREAK, ' ').replace(STYLE_OR_MEDIA, '')).normalize('NFC');

/** Flash cards as Anki exports them, or any list with HTML in its fields. */
export function ankiList(text: string, speller: Speller): List {
  const start = text.slice(0, 5000);
  const named = /^#separator:(\w+)/m.exec(start)?.[1]!.toLowerCase();
  const bookkeeping = [...start.matchAll(/^#(?:tags|deck|notetype|guid) column:(\d+)/gm)].map(
    ([, number]) => Number(number) - 1,
  );
  const plain = /^#html:false/m.test(start) ? (cell: string): string => cell : withoutMarkup;
  const list = textList(text, speller, {
    isTable: true,
    separator: SEPARATORS[named ?? ''] ?? chooseSeparator(plain(start), speller) ?? '\t',
    clean: (cell, column) => (bookkeeping.includes(column) ? '' : plain(cell)),
  });
  return named ? { ...list, wordComesFirst: true, headingLines: 0 } : list;
}
