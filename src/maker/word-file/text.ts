import { isUtf8 } from 'node:buffer';
import { utf16Of } from '../../core/utf16.ts';
import { baseLanguage } from '../brand/languages.ts';

/** What Windows saves as "ANSI" where that is not Windows-1252. */
const CODE_PAGES: Record<string, string[]> = {
  'windows-1250': ['cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl'],
  'windows-1251': ['be', 'bg', 'mk', 'ru', 'sr', 'uk'],
  'windows-1253': ['el'],
  'windows-1254': ['az', 'tr'],
};

function encodingOf(bytes: Uint8Array, languageCode: string): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return utf16;
  if (isUtf8(bytes)) return 'utf-8';
  const language = baseLanguage(languageCode);
  const page = Object.keys(CODE_PAGES).find((name) => CODE_PAGES[name]!.includes(language));
  return page ?? 'windows-1252';
}

/** The text of a file, composed and with `\n` for every line end. */
export function decodeText(bytes: Uint8Array, languageCode: string): string {
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses its bullets and quotes.
  const text = new TextDecoder(encodingOf(bytes, languageCode)).decode(bytes, { stream: true });
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').normalize('NFC');
}
