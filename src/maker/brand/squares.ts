import type { SiteBrand } from '../../core/brand.ts';
import { toneOf, type Hex, type Tone } from '../theme/color.ts';
import type { Palette } from './colors.ts';

/** The colour that each square's name calls to mind; emoji fonts disagree on the shade. */
const SQUARES: Record<string, Tone> = {
  '🟥': { l: 0.52, c: 0.2, h: 18 },
  '🟧': { l: 0.62, c: 0.16, h: 50 },
  '🟨': { l: 0.8, c: 0.16, h: 95 },
  '🟩': { l: 0.52, c: 0.14, h: 148 },
  '🟦': { l: 0.5, c: 0.16, h: 250 },
  '🟪': { l: 0.48, c: 0.16, h: 320 },
  '🟫': { l: 0.38, c: 0.05, h: 50 },
  '⬛': { l: 0.3, c: 0, h: 0 },
  '⬜': { l: 0.92, c: 0, h: 0 },
};

/** High contrast shares Set as this, so it may mean nothing else. */
const ONLY_FOR_SET = '🟨';

/** Hue counts most: tiles are often dark, yet a deep green is still green. */
function place({ l, c, h }: Tone): number[] {
  const [vividness, angle] = [Math.min(1, c / 0.07), (h * Math.PI) / 180];
  return [vividness * Math.cos(angle), vividness * Math.sin(angle), l * 1.4, c * 3];
}

function gap(color: Hex, square: string): number {
  const [from, to] = [place(toneOf(color)), place(SQUARES[square]!)];
  return Math.hypot(...from.map((value, axis) => value - to[axis]!));
}

/** Three different squares that are together nearest to the tile colours. */
export function nearestSquares(palette: Palette): SiteBrand['squares'] {
  const all = Object.keys(SQUARES);
  const others = all.filter((square) => square !== ONLY_FOR_SET);
  const choices = all
    .flatMap((set) => others.flatMap((near) => others.map((out) => ({ set, near, out }))))
    .filter((choice) => new Set(Object.values(choice)).size === 3);
  const [set, near, out] = [palette.set, palette.near, palette.out].map((color) =>
    Object.fromEntries(all.map((square) => [square, gap(color, square)])),
  );
  // Set is the brand's main colour, so it wins a square that two want.
  const cost = (choice: SiteBrand['squares']): number =>
    2 * set![choice.set]! + near![choice.near]! + out![choice.out]!;
  return choices.reduce((best, choice) => (cost(choice) < cost(best) ? choice : best));
}
