import { wcagContrast } from 'culori';
import fc from 'fast-check';
import { distance, isPale } from '../../../src/maker/theme/color.ts';

export const anyColor = fc
  .noBias(fc.integer({ min: 0, max: 0xffffff }))
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);

const legibleUnder = (text) => anyColor.filter((color) => wcagContrast(color, text) >= 4.5);
const tile = anyColor;
const tiles = { set: tile, near: tile, out: tile };

/** Any `colors` that brand.json accepts. */
export const givenColors = fc
  .record(
    {
      ground: legibleUnder('#555'),
      brand: anyColor,
      ...tiles,
      dark: fc.record({ ground: legibleUnder('#aaa'), ...tiles }, { requiredKeys: [] }),
    },
    { requiredKeys: [] },
  )
  .filter(({ ground = '#edeeea', set, near, out }) =>
    [set, near, out].every((color) => !color || !isPale(color) || distance(color, ground) >= 0.08),
  );
