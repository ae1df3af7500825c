import { clampChroma, differenceEuclidean, formatHex, oklch, wcagContrast } from 'culori';

/** A colour as `#rrggbb`. */
export type Hex = string;

export const WHITE = '#ffffff';
export const BLACK = '#000000';
/** WCAG AA for text. */
export const AA = 4.5;

/** Lightness (0 to 1), chroma and hue in OKLCH, where equal steps look equal. */
export interface Tone {
  l: number;
  c: number;
  h: number;
}

export function toneOf(color: Hex): Tone {
  const { l, c, h = 0 } = oklch(color)!;
  return { l, c, h };
}

export function hexOf({ l, c, h }: Tone): Hex {
  return formatHex(clampChroma({ mode: 'oklch', l: Math.min(1, Math.max(0, l)), c, h }, 'oklch'));
}

export const retone = (color: Hex, change: Partial<Tone>): Hex =>
  hexOf({ ...toneOf(color), ...change });

export const lighten = (color: Hex, step: number): Hex =>
  retone(color, { l: toneOf(color).l + step });

export const contrast: (a: Hex, b: Hex) => number = wcagContrast;

export const distance: (a: Hex, b: Hex) => number = differenceEuclidean('oklab');

/** The colour of the same hue, nearest in lightness, that has `ratio` against all of `others`. */
export function withContrast(color: Hex, others: Hex[], ratio: number): Hex {
  const worst = (candidate: Hex): number =>
    Math.min(...others.map((other) => contrast(candidate, other)));
  if (worst(color) >= ratio) return color;
  const extreme = worst(BLACK) > worst(WHITE) ? BLACK : WHITE;
  const tone = toneOf(color);
  let [failing, passing, best] = [tone.l, toneOf(extreme).l, extreme];
  for (let step = 0; step < 12; step++) {
    const l = (failing + passing) / 2;
    const candidate = hexOf({ ...tone, l });
    if (worst(candidate) >= ratio) [passing, best] = [l, candidate];
    else failing = l;
  }
  return best;
}

/** Too pale to bear white text. */
export const isPale = (color: Hex): boolean => contrast(color, WHITE) < AA;

/** The colour of letters on a tile: white, or on a pale tile nearly black. */
export const lettersOn = (tile: Hex): Hex =>
  isPale(tile) ? withContrast('#141414', [tile], AA) : WHITE;
