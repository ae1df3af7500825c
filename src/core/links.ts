import { base64urlnopad, utf8 } from '@scure/base';
import { attempt } from './attempt.ts';

// Text as it travels inside a link. packed-text.ts compresses what is long.

export const textToBase64Url = (text: string): string =>
  base64urlnopad.encode(utf8.decode(text.replace(/\p{Cs}/gu, '\ufffd')));

/** The text, or nothing unless the code holds well-formed UTF-8. */
export const textFromBase64Url = (code: string): string | undefined =>
  attempt(() => utf8.encode(base64urlnopad.decode(code)));
