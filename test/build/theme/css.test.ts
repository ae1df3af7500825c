import { wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { themeCss } from '../../../src/build/theme/css.ts';
import { resolveColors } from '../../../src/maker/brand/colors.ts';
import { distance } from '../../../src/maker/theme/color.ts';
import { givenColors } from '../brand/arbitraries.ts';

/** The tokens in force in each theme. The rules come in the order in which they win. */
function themes(given) {
  const [light, dark, contrast, darkContrast, greenYellow] = themeCss({
    colors: resolveColors(given),
  })
    .split('}')
    .map((rule) =>
      Object.fromEntries([...rule.matchAll(/--([\w-]+):(#\w+)/g)].map((m) => m.slice(1))),
    );
  return [
    light,
    { ...light, ...dark },
    { ...light, ...greenYellow },
    { ...light, ...dark, ...greenYellow },
    { ...light, ...contrast },
    { ...light, ...dark, ...contrast, ...darkContrast },
  ];
}

const BANDS = 'today practice stats create settings friend a b c'
  .split(' ')
  .map((b) => `band-${b}`);
const PAIRS = [
  ...['ink', 'ink-soft', 'accent', 'warm', 'danger', 'focus'].flatMap((text) =>
    ['ground', 'surface', 'sunken'].map((ground) => [text, ground, 4.5]),
  ),
  ...['set', 'near', 'out', 'button'].map((fill) => [`on-${fill}`, fill, 4.5]),
  ...BANDS.map((band) => ['on-band', band, 6]),
  ['ink', 'key', 4.5],
  ['line-strong', 'ground', 3],
  ['stone-dark', 'stone-light', 7],
];

test('every pair passes in every theme, whatever colours a brand gives', () => {
  const property = fc.property(givenColors, (given) => {
    const failing = themes(given).flatMap((tokens) =>
      PAIRS.filter(([a, b, least]) => !(wcagContrast(tokens[a], tokens[b]) >= least)),
    );
    expect(failing).toEqual([]);
  });
  fc.assert(property, { seed: 3, numRuns: 300, examples: [[{}]] });
});

test("high contrast, and green and yellow, have the same tiles whatever the brand's are", () => {
  const [, , ...standard] = themes({});
  const [, , ...other] = themes({ set: '#1f5130', near: '#0b47c9', dark: { out: '#000' } });
  const tiles = ({ set, near, out }) => [set, near, out];
  expect(other.map(tiles)).toEqual(standard.map(tiles));
});

test("a band gives way to a brand's colour that resembles it", () => {
  const [tokens] = themes({ set: '#17635a', near: '#6b2d5c' });
  const gaps = BANDS.flatMap((a, index) =>
    BANDS.slice(0, index).map((b) => distance(tokens[a], tokens[b])),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.06);
});

test('the brand colour takes the bands and buttons, and leaves the tiles alone', () => {
  const [tokens] = themes({ brand: '#7a1020', set: 'gold' });
  expect(tokens).toMatchObject({ 'band-today': '#7a1020', button: '#7a1020', set: '#ffd700' });
});

test("the dark ground takes the brand's hue", () => {
  const [red, green, blue] = Buffer.from(themes({ set: '#1f5130' })[1].ground.slice(1), 'hex');
  expect(green).toBeGreaterThan(Math.max(red, blue));
});
