const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function toBase64Url(bytes: Iterable<number>): string {
  let text = '';
  let held = 0;
  let bits = 0;
  for (const byte of bytes) {
    held = ((held << 8) | byte) & 0xffff;
    for (bits += 8; bits >= 6; bits -= 6) text += DIGITS[(held >> (bits - 6)) & 63];
  }
  return bits > 0 ? text + DIGITS[(held << (6 - bits)) & 63] : text;
}

/** The bytes, or null for text that `toBase64Url` could not have written. */
export function fromBase64Url(text: string): Uint8Array | null {
  const bytes = new Uint8Array(Math.floor((text.length * 3) / 4));
  let held = 0;
  let bits = 0;
  let count = 0;
  for (const digit of text) {
    const value = DIGITS.indexOf(digit);
    if (value < 0) return null;
    held = ((held << 6) | value) & 0xffff;
    bits += 6;
    if (bits >= 8) bytes[count++] = held >> (bits -= 8);
  }
  return bits < 6 && (held & ((1 << bits) - 1)) === 0 ? bytes : null;
}

export function textToBase64Url(text: string): string {
  const escaped = encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')).match(/%..|./g) ?? [];
  return toBase64Url(
    escaped.map((part) => (part[1] ? parseInt(part.slice(1), 16) : part.charCodeAt(0))),
  );
}

/** The text, or null unless it is well-formed UTF-8. */
export function textFromBase64Url(code: string): string | null {
  const bytes = fromBase64Url(code);
  if (!bytes) return null;
  try {
    return decodeURIComponent(
      [...bytes].map((b) => `%${b.toString(16).padStart(2, '0')}`).join(''),
    );
  } catch {
    return null;
  }
}
