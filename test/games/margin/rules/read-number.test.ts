import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readNumber } from '../../../../src/games/margin/rules/read-number.ts';

describe('readNumber', () => {
  it.each([
    [
      1200,
      ['1200', '1,200', '1.2k', '1 200', '1\u00a0200', '1\u202f200', '1’200', '1,2K', ' +1200 '],
    ],
    [1200, ['1.2 thousand', '1.2e3', '１２００', '\u200e1200', '1200.', '1,200.0', '1.200,0']],
    [1_200_000, ['1,200,000', '1.200.000', '12,00,000', '1.2m', '1.2 Million', '1,200k']],
    [8_100_000_000, ['8.1bn', '8.1 billion']],
    [-40, ['-40', '−40', '– 40']],
    [0.5, ['0.5', '.5', ',5', '0,5', '0,500']],
    [1.2, ['1.200', '1,20']],
    [4100, ['4.1k']],
    [0, ['0', '-0']],
  ])('reads %d', (value, spellings) => {
    expect(spellings.map((text) => readNumber(text))).toEqual(spellings.map(() => value));
  });

  it.each([
    ['300 m', 'm', 300],
    ['300 metres', 'm', 300],
    ['2m', 'km', 2_000_000],
    ['1.2k km', 'km', 1200],
    ['2m km2', 'km²', 2_000_000],
    ['45 %', '%', 45],
    ['-39°C', '°C', -39],
    ['-39 c', '°C', -39],
    ['3 million people', 'people', 3_000_000],
    ['90 calories', 'kcal', 90],
  ])('reads %s for an answer in %s', (text, unit, value) => {
    expect(readNumber(text, unit)).toBe(value);
  });

  it.each([
    ['empty', ['', '   ']],
    ['notNumber', ['lots', '-', '.', 'Infinity', 'NaN', '--4', '10-20', '1/2', '<b>1</b>']],
    ['grouping', ['1,2,3', '1.2.3', '12 34', '1,200,5', '1,,200']],
    ['suffix', ['12 miles', '0x10', '5kk', '5%', '1 constructor']],
    ['tooLong', ['9'.repeat(41), '1 '.repeat(500_000)]],
  ])('refuses as %s', (kind, spellings) => {
    for (const text of spellings) expect(readNumber(text, 'km')).toMatchObject({ kind });
  });

  it('does not take another unit for the one asked', () => {
    expect(readNumber('5 km', 'm')).toEqual({ kind: 'suffix', suffix: 'km' });
    expect(readNumber('5 kg', 'g')).toEqual({ kind: 'suffix', suffix: 'kg' });
    expect(readNumber('5 mm', 'm')).toEqual({ kind: 'suffix', suffix: 'mm' });
  });

  it('reads back what English and French formatting write', () => {
    const written = fc.tuple(fc.integer({ min: -1e12, max: 1e12 }), fc.constantFrom('en', 'fr'));
    fc.assert(
      fc.property(written, ([hundredths, locale]) => {
        expect(readNumber((hundredths / 100).toLocaleString(locale))).toBe(hundredths / 100);
      }),
      { seed: 7 },
    );
  });

  it('gives a finite number or a reason for any text', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'019.,- ekm%é'), maxLength: 45 });
    fc.assert(
      fc.property(typed, (text) => {
        const read = readNumber(text, 'm');
        return typeof read === 'number' ? Number.isFinite(read) : read.kind.length > 0;
      }),
      { seed: 7, numRuns: 2000 },
    );
  });
});
