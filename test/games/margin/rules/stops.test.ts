import { describe, expect, it } from 'vitest';
import { gripAt, nearerEnd, shifted, withEndAt } from '../../../../src/games/margin/rules/stops.ts';

const range = { from: 20, to: 40 };

describe('a range on the slider', () => {
  it('moves one end, and takes the other along once it is passed', () => {
    expect(withEndAt(range, 'from', 30)).toEqual({ from: 30, to: 40 });
    expect(withEndAt(range, 'from', 55)).toEqual({ from: 55, to: 55 });
    expect(withEndAt(range, 'to', 5)).toEqual({ from: 5, to: 5 });
  });

  it('keeps its width when carried against an end', () => {
    expect(shifted(range, 7, 100)).toEqual({ from: 27, to: 47 });
    expect(shifted(range, -50, 100)).toEqual({ from: 0, to: 20 });
    expect(shifted(range, 90, 100)).toEqual({ from: 80, to: 100 });
  });

  it('opens towards a tap on either side of a single value', () => {
    expect([10, 60].map((stop) => nearerEnd({ from: 30, to: 30 }, stop))).toEqual(['from', 'to']);
  });

  it('is carried from its middle, unless it fills most of the slider', () => {
    expect([5, 21, 30, 39, 90].map((stop) => gripAt(range, stop, 100))).toEqual([
      'from',
      'from',
      'both',
      'to',
      'to',
    ]);
    expect(gripAt({ from: 0, to: 100 }, 45, 100)).toBe('from');
  });
});
