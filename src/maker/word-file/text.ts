import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';
import { decodeText as decode } from '../../core/decode.ts';
import { baseLanguage } from '../brand/languages.ts';
import { InputError } from '../game-folder.ts';

/** Windows saves these languages in code pages that would be misread as Windows-1252. */
const NEEDS_UNICODE = /^(az|be|bg|cs|el|et|hr|hu|lt|lv|mk|pl|ro|ru|sk|sl|sr|tr|uk)$/;
// eslint-disable-next-line no-control-regex -- the high bytes of Latin, Greek and Cyrillic letters
const UNMARKED_UTF16 = /[\0-\x04][^\0][\0-\x04]/;

/** Composed, and with `\n` for every line end. */
export const evenText = (text: string): string =>
  text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').normalize('NFC');

/** The text of a game's file, or an error if it would be misread. */
export function decodeText(bytes: Uint8Array, languageCode: string): string {
  const text = decode(bytes);
  const isInCodePage =
    NEEDS_UNICODE.test(baseLanguage(languageCode)) && !getBOMEncoding(bytes) && !isUtf8(bytes);
  if (isInCodePage || UNMARKED_UTF16.test(text)) {
    throw new InputError('The file is not in an encoding that can be read. Save it as UTF-8 text.');
  }
  return evenText(text);
}
