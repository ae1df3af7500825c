import { base64urlnopad } from '@scure/base';
import { Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate';
import { attempt } from './attempt.ts';

export type Unpacked = { text: string } | { fault: 'damaged' | 'tooLarge' };

/** Deflate expands at most about 1,000 times, so one step cannot overshoot a limit by much. */
const STEP_BYTES = 512;
/** Chat apps drop a link's last `-` or `_`, so a packed text always ends in this letter. */
const END = 'z';

/** Compresses text into letters that are safe in a link. */
export const packText = (text: string): string =>
  base64urlnopad.encode(gzipSync(strToU8(text), { level: 9, mtime: 0 })) + END;

/** Undoes `packText`, and stops as soon as the text passes `limitBytes`. */
export function unpackText(code: string, limitBytes: number): Unpacked {
  const bytes = code.endsWith(END) && attempt(() => base64urlnopad.decode(code.slice(0, -1)));
  if (!bytes) return { fault: 'damaged' };
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
      if (size > limitBytes) return { fault: 'tooLarge' };
    }
  } catch {
    return { fault: 'damaged' };
  }
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  // fflate does not verify gzip's checksum and length, but it writes them.
  const trailer = gzipSync(whole, { level: 0 }).subarray(-8);
  const intact = trailer.every((byte, index) => byte === bytes[bytes.length - 8 + index]);
  return intact && bytes.length >= 18 ? { text: strFromU8(whole) } : { fault: 'damaged' };
}
