import { expect, test } from 'vitest';
import { decodeText } from '../../src/core/decode.ts';

test.each(['', 'niño', 'cœur\nforêt', '9:41 - Jürgen: Größe 3/6 🟩🟨⬛'])(
  '%j in Unicode',
  (text) => {
    const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [
      Buffer.from(text),
      Buffer.from(`\ufeff${text}`),
      utf16(),
      utf16().swap16(),
    ]) {
      expect(decodeText(bytes)).toBe(text);
    }
  },
);

// Detectors that go by letter frequencies take lists this short for other code pages.
test.each([
  ['ni\xf1o', 'niño'],
  ['\xc1RBOL', 'ÁRBOL'],
  ['\xe9l\xe8ve\n\xe9cole', 'élève\nécole'],
  ['c\x9cur caf\xe9', 'cœur café'],
  ['\x95 \x93gr\xf6\xdfe\x94 \x96 \x80', '• “größe” – €'],
])('%j in Windows-1252', (saved, text) => {
  expect(decodeText(Buffer.from(saved, 'latin1'))).toBe(text);
});
