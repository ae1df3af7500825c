import { utf16Of } from './utf16.ts';

/** The text of a file that someone saved. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(utf16Of(bytes) ?? 'utf-8').decode(bytes);
