import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textFromBase64Url, textToBase64Url } from '../../src/core/links.ts';
import { packText, unpackText } from '../../src/core/packed-text.ts';

const SEEDED = { seed: 359, numRuns: 200 };
const anyText = fc.string({ unit: 'grapheme', maxLength: 80 });

test("base64url agrees with Node's", () => {
  const property = fc.property(anyText, (text) => {
    expect(textToBase64Url(text)).toBe(Buffer.from(text).toString('base64url'));
    expect(textFromBase64Url(textToBase64Url(text))).toBe(text);
  });
  fc.assert(property, SEEDED);
});

test('packed text comes back, and a cut-off copy is damaged', () => {
  const property = fc.property(anyText, fc.nat(), (text, cut) => {
    const code = packText(text);
    expect(code).toMatch(/^[\w-]*[a-z]$/);
    expect(unpackText(code, 10_000)).toEqual({ text });
    expect(unpackText(code.slice(0, cut % code.length), 10_000)).toEqual({ fault: 'damaged' });
  });
  fc.assert(property, SEEDED);
});

test('text that unpacks past the limit is refused', () => {
  expect(unpackText(packText('a'.repeat(3_000_000)), 100_000)).toEqual({ fault: 'tooLarge' });
});
