import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';

/** The text of a file saved as UTF-8, as UTF-16 with its mark, or as Windows-1252. */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
