import { lrgb } from 'culori';
import type { Colors } from '../../../maker/brand/colors.ts';
import { hexOf, toneOf, type Hex } from '../../../maker/theme/color.ts';
import { fixedTokens } from '../../../maker/theme/tokens.ts';
import { clouds, mix, noise, ramp } from './noise.ts';

/** Red, green and blue in linear light. */
export type Light = readonly [number, number, number];

export interface Stone {
  color: Hex;
  /** How far one piece's lightness may stray from the next. */
  variety: number;
  /** Each from 0 to 1. */
  mottle: number;
  veins: number;
  flecks: number;
  pores: number;
  polish: number;
}

export type Stones = Record<'set' | 'near' | 'light' | 'dark' | 'gold', Stone>;

/** What a stone looks like at one point. It is written over for each pixel. */
export interface Spot {
  red: number;
  green: number;
  blue: number;
  /** Above or below the face, in pixels. */
  rise: number;
  polish: number;
}

export function linear(color: Hex): Light {
  const { r, g, b } = lrgb(color)!;
  return [r, g, b];
}

/** Lapis, terracotta, limestone, basalt and gold glass, in the brand's colours. */
export function stonesOf(colors: Colors): Stones {
  const tokens = fixedTokens(colors);
  const stone = (token: string, traits: Partial<Stone>): Stone => ({
    ...{ variety: 0.03, mottle: 0.2, veins: 0, flecks: 0, pores: 0, polish: 0.1 },
    color: tokens[token]!,
    ...traits,
  });
  return {
    set: stone('lapis', { variety: 0.065, mottle: 0.9, veins: 0.7, flecks: 0.8, polish: 0.35 }),
    near: stone('terracotta', { variety: 0.055, mottle: 0.35, pores: 1, polish: 0.05 }),
    light: stone('stone-light', { variety: 0.05, mottle: 0.16, pores: 0.6 }),
    dark: stone('stone-dark', { mottle: 0.6, veins: 0.2, polish: 0.4 }),
    gold: stone('gold', { variety: 0.04, mottle: 0.2, polish: 1 }),
  };
}

/** The colour of one piece; `lighter` and `turned` run from -1 to 1. */
export function pieceColor(stone: Stone, lighter: number, turned: number): Light {
  const { l, c, h } = toneOf(stone.color);
  // Stone is never quite as vivid as ink.
  return linear(hexOf({ l: l - 0.015 + lighter * stone.variety, c: c * 0.92, h: h + turned * 4 }));
}

const CALCITE = 0.45;
const PYRITE: Light = [0.6, 0.42, 0.08];

/** The stone at (x, y), in units of its grain. It repeats every `period` units. */
export function sampleStone(
  spot: Spot,
  stone: Stone,
  color: Light,
  x: number,
  y: number,
  period = 256,
): void {
  const cloud = clouds(x, y, 5, period);
  const pits = stone.pores && ramp(0.42, 0.62, noise(x * 16, y * 16)) * stone.pores;
  const crystals = noise(x * 8 + 3, y * 8, period * 8) + noise(x * 16, y * 16 + 9, period * 16);
  const shade =
    Math.max(0.25, 1 + (cloud * 0.8 + crystals * 0.3) * stone.mottle) * (1 - 0.2 * pits);
  spot.red = color[0] * shade;
  spot.green = color[1] * shade;
  spot.blue = color[2] * shade;
  spot.rise = clouds(x * 2 + 40, y * 2, 3, period * 2) * (0.75 - 0.5 * stone.polish) - 0.25 * pits;
  spot.polish = stone.polish;
  if (stone.veins === 0) return;

  // Calcite runs in broken seams, and pyrite gathers along them.
  const seam = Math.abs(noise(x / 2 + y / 2, y / 2 + 11, period / 2) + cloud * 0.3);
  const rich = ramp(-0.15, 0.45, noise(x / 2 + 5.5, y / 2 + 2.5, period / 2));
  const vein = (0.2 * ramp(0.035, 0, seam) + 0.1 * ramp(0.22, 0, seam)) * rich * (1 + crystals);
  const milky = Math.max(0, vein * stone.veins);
  spot.red += milky * (CALCITE + 2 * color[0]);
  spot.green += milky * (CALCITE + 2 * color[1]);
  spot.blue += milky * (CALCITE + 2 * color[2]);
  const fleck = ramp(0.86, 1, crystals + 0.36 * ramp(0.2, 0, seam) * rich);
  spot.red = mix(spot.red, PYRITE[0], fleck * stone.flecks);
  spot.green = mix(spot.green, PYRITE[1], fleck * stone.flecks);
  spot.blue = mix(spot.blue, PYRITE[2], fleck * stone.flecks);
}
