import { wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveColors } from '../../../src/maker/brand/colors.ts';
import { nearestSquares } from '../../../src/maker/brand/squares.ts';
import { anyColor, givenColors } from './arbitraries.ts';

function faultOf(colors) {
  try {
    resolveColors(colors);
  } catch (error) {
    return error.message;
  }
}

test('a failing pair is named with its contrast', () => {
  expect(faultOf({ ground: '#555555' })).toMatch(
    /^colors.ground \(#555555\) under the light theme's text \(#555555\) has a contrast of 1:1/,
  );
  expect(faultOf({ dark: { ground: 'White' } })).toContain('colors.dark.ground');
});

test('a pale tile is accepted, unless it would pass for the ground', () => {
  expect(resolveColors({ near: 'gold' }).dark.near).toBe('#ffd700');
  expect(faultOf({ out: '#eee' })).toContain('colors.out (#eee) is so like the ground');
});

test('the colour offered instead passes, and only just', () => {
  const keys = fc.constant(['ground', '#555']);
  const property = fc.property(keys, anyColor, ([key, text], color) => {
    const fault = faultOf({ [key]: color });
    fc.pre(fault !== undefined);
    const offered = /passes is (#\w{6})/.exec(fault)[1];
    expect(faultOf({ [key]: offered })).toBeUndefined();
    expect(wcagContrast(offered, text)).toBeLessThan(4.6);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [{ set: '#1f5130', near: '#8a6d00' }, '🟩🟧⬛'],
  [{ set: 'rebeccapurple', near: '#0b7a5f' }, '🟪🟩⬛'],
  [{ set: '#b3202c', near: 'navy' }, '🟥🟦⬛'],
  [{ set: '#2f6b2f', near: '#9c3d7a', out: '#6b4f3a' }, '🟩🟪🟫'],
  [{ set: '#111111', near: '#b3202c' }, '⬛🟥⬜'],
])('%j is shared as %s', (colors, squares) => {
  expect(Object.values(nearestSquares(resolveColors(colors).light)).join('')).toBe(squares);
});

test('the squares always differ, and yellow can only mean Set', () => {
  const property = fc.property(givenColors, (colors) => {
    const { set, near, out } = nearestSquares(resolveColors(colors).light);
    expect(new Set([set, near, out]).size).toBe(3);
    expect([near, out]).not.toContain('🟨');
  });
  fc.assert(property, { seed: 2 });
});
