import type { Colors, Palette } from '../brand/colors.ts';
import {
  AA,
  BLACK,
  distance,
  hexOf,
  isPale,
  lettersOn,
  lighten,
  toneOf,
  WHITE,
  withContrast,
  type Hex,
} from './color.ts';

/** CSS colour tokens by name, without the leading `--`. */
export type Tokens = Record<string, Hex>;

const BAND_CONTRAST = 6;
const GOLD = '#e8b84a';
const STONE_LIGHT = hexOf({ l: 0.93, c: 0.018, h: 90 });
const LAPIS = '#1b3f94';
const TERRACOTTA = '#a8431f';

const BAND_STONES: Tokens = {
  'band-stats': '#17635a',
  'band-create': '#6b2d5c',
  'band-settings': '#39404f',
  'band-friend': '#7d5a0c',
  'band-ink': '#8a1f6b',
  'band-a': '#3f6118',
  'band-b': '#962238',
  'band-c': '#55399c',
  'band-r': '#0a5578',
};

/** Later games' stones, which keep their colour whatever the brand's. */
const FIXED_BANDS: Tokens = {
  'band-umber': '#6e3410',
  'band-trail': '#0a6b35',
  'band-dusk': '#454a86',
  'band-event': '#7c5c00',
};

/** Saffron Set and cobalt Near, whatever the brand. */
export const highContrastTokens = (dark: boolean): Tokens => ({
  set: '#f5b312',
  'on-set': BLACK,
  near: dark ? '#2a66ee' : '#0b47c9',
  'on-near': WHITE,
  out: dark ? '#40434b' : '#33353b',
  'on-out': WHITE,
});

/** The colours that players know from other word games, whatever the brand and the theme. */
export const GREEN_YELLOW_TOKENS: Tokens = {
  set: '#35803a',
  'on-set': WHITE,
  near: '#e2bb32',
  'on-near': BLACK,
  out: '#5e6168',
  'on-out': WHITE,
};

/** A stone that could be taken for the brand's own gives way to one that the brand left unused. */
function bandTokens({ set, near }: Palette): Tokens {
  const band = (color: Hex): Hex => withContrast(color, [WHITE], BAND_CONTRAST);
  const own = [band(set), band(near)];
  const bands = { ...BAND_STONES };
  const gap = (color: Hex, others: Hex[]): number =>
    Math.min(...others.map((other) => distance(color, other)));
  const byLikeness = Object.keys(bands).sort((a, b) => gap(bands[a]!, own) - gap(bands[b]!, own));
  for (const name of byLikeness.slice(0, 2)) {
    const others = [...own, ...Object.values(bands).filter((color) => color !== bands[name])];
    for (const spare of [LAPIS, TERRACOTTA]) {
      if (gap(spare, others) > gap(bands[name]!, others)) bands[name] = spare;
    }
  }
  return { 'band-today': own[0]!, 'band-practice': own[1]!, ...bands, ...FIXED_BANDS };
}

/** The tokens that are the same in every theme. */
export function fixedTokens({ light, brand = light.set }: Colors): Tokens {
  const ground = toneOf(light.ground);
  const set = toneOf(brand);
  return {
    lapis: brand,
    terracotta: light.near,
    'stone-light': STONE_LIGHT,
    'stone-dark': hexOf({ l: 0.22, c: Math.min(set.c, 0.015), h: set.h }),
    grout: hexOf({ l: 0.76, c: Math.min(ground.c + 0.008, 0.03), h: ground.h }),
    gold: GOLD,
    green: '#2c7538',
    'on-band': WHITE,
    shade: BLACK,
    ...bandTokens({ ...light, set: brand }),
  };
}

export function themeTokens(colors: Colors, theme: 'light' | 'dark'): Tokens {
  const { ground, set, near, out } = colors[theme];
  const pick = <T>(light: T, dark: T): T => (theme === 'light' ? light : dark);
  const main = colors.brand ?? set;
  const setTone = toneOf(main);
  /** A grey with a breath of the Set colour. */
  const tinted = (l: number, c: number): Hex =>
    hexOf({ l, c: Math.min(c, setTone.c), h: setTone.h });

  const surface = lighten(ground, pick(0.035, 0.05));
  const sunken = lighten(ground, pick(-0.045, -0.035));
  const grounds = [ground, surface, sunken];
  const asText = (color: Hex): Hex => withContrast(color, grounds, AA + 0.1);
  const glowing = (color: Hex): Hex => {
    const { c, h } = toneOf(color);
    return hexOf({ l: 0.77, c: Math.min(c, 0.12), h });
  };

  const ink = asText(pick(tinted(0.22, 0.04), tinted(0.95, 0.008)));
  const accent = asText(pick(main, glowing(main)));
  const key = withContrast(lighten(ground, pick(0.045, 0.2)), [ink], AA);
  return {
    ground,
    surface,
    sunken,
    ink,
    'ink-soft': asText(pick(tinted(0.45, 0.025), tinted(0.77, 0.025))),
    line: lighten(ground, pick(-0.11, 0.14)),
    'line-strong': withContrast(pick(tinted(0.62, 0.015), tinted(0.52, 0.035)), [ground], 3),
    set,
    near,
    out,
    'on-set': lettersOn(set),
    'on-near': lettersOn(near),
    'on-out': lettersOn(out),
    'set-mark': isPale(set) ? lettersOn(set) : GOLD,
    'near-mark': isPale(near) ? lettersOn(near) : STONE_LIGHT,
    accent,
    warm: asText(pick(near, glowing(near))),
    key,
    'key-edge': lighten(key, pick(-0.24, -0.13)),
    focus: accent,
    danger: asText(pick('#b3202c', '#ff918c')),
    button: withContrast(
      colors.brand ? pick(main, withContrast(main, [ground], 3)) : set,
      [WHITE],
      AA,
    ),
    'on-button': WHITE,
  };
}
