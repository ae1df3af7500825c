import { formatHex, parse } from 'culori';
import { InputError } from '../game-folder.ts';
import {
  AA,
  contrast,
  distance,
  hexOf,
  isPale,
  retone,
  toneOf,
  WHITE,
  withContrast,
  type Hex,
} from '../theme/color.ts';

export interface Palette {
  ground: Hex;
  set: Hex;
  near: Hex;
  out: Hex;
}

export interface Colors {
  light: Palette;
  dark: Palette;
  /** The main colour, where it is not that of Set. */
  brand?: Hex;
}

export type GivenColors = Partial<Palette> & { brand?: string; dark?: Partial<Palette> };

export const DEFAULT_COLORS: Colors = {
  light: { ground: '#edeeea', set: '#1b3f94', near: '#c0502a', out: '#5e6168' },
  dark: { ground: '#0d1424', set: '#2f66c4', near: '#c0502a', out: '#5e6168' },
};

/** The faintest text that each theme lays on its ground. */
const SOFT_TEXT = { light: '#555555', dark: '#aaaaaa' };

/** A pale tile any nearer to the ground than this would pass for an empty one. */
const LEAST_GAP = 0.08;

function readColor(path: string, text: string): Hex {
  const color = parse(text.trim().toLowerCase());
  if (!color || (color.alpha ?? 1) < 1) {
    throw new InputError(`${path} is "${text}", which is not a solid colour such as "#1B3F94".`);
  }
  return formatHex(color);
}

/** The colours that were given for one theme, and a sentence if its ground fails WCAG AA. */
function readPalette(
  given: Partial<Palette>,
  theme: 'light' | 'dark',
): { palette: Partial<Palette>; faults: string[] } {
  const palette: Partial<Palette> = {};
  const faults: string[] = [];
  for (const key of ['ground', 'set', 'near', 'out'] as const) {
    const text = given[key];
    if (text === undefined) continue;
    const path = theme === 'dark' ? `colors.dark.${key}` : `colors.${key}`;
    const color = (palette[key] = readColor(path, text));
    // A tile's letters are chosen to suit it.
    if (key !== 'ground') continue;
    const partner = SOFT_TEXT[theme];
    const ratio = contrast(color, partner);
    if (ratio >= AA) continue;
    faults.push(
      `${path} (${text}) under the ${theme} theme's text (${partner}) has a contrast of ` +
        `${Math.floor(ratio * 100) / 100}:1, and WCAG AA needs ${AA}:1. ` +
        `The nearest colour that passes is ${withContrast(color, [partner], AA)}.`,
    );
  }
  return { palette, faults };
}

function darkForms(light: Palette, main: Hex): Palette {
  const lifted = (color: Hex): Hex =>
    isPale(color)
      ? color
      : withContrast(retone(color, { l: Math.max(toneOf(color).l, 0.52) }), [WHITE], AA);
  const follow = (key: keyof Palette): Hex =>
    light[key] === DEFAULT_COLORS.light[key] ? DEFAULT_COLORS.dark[key] : lifted(light[key]);
  const { c, h } = toneOf(main);
  const ground =
    main === DEFAULT_COLORS.light.set
      ? DEFAULT_COLORS.dark.ground
      : hexOf({ l: 0.195, c: Math.min(c / 4, 0.03), h });
  return { ground, set: follow('set'), near: follow('near'), out: follow('out') };
}

export function resolveColors(given: GivenColors = {}): Colors {
  const [day, night] = [readPalette(given, 'light'), readPalette(given.dark ?? {}, 'dark')];
  const faults = [...day.faults, ...night.faults];
  const light = { ...DEFAULT_COLORS.light, ...day.palette };
  for (const key of ['set', 'near', 'out'] as const) {
    if (!isPale(light[key]) || distance(light[key], light.ground) >= LEAST_GAP) continue;
    faults.push(
      `colors.${key} (${given[key]}) is so like the ground (${light.ground}) that its tiles ` +
        'would look empty. Choose a darker or stronger colour.',
    );
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  const brand = given.brand === undefined ? undefined : readColor('colors.brand', given.brand);
  const dark = { ...darkForms(light, brand ?? light.set), ...night.palette };
  return { light, dark, ...(brand && { brand }) };
}
