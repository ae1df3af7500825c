import type { Random } from '../../../core/random.ts';
import type { Stone, Stones } from './stones.ts';
import type { Point, Tessera } from './tessera.ts';

const TURN = 2 * Math.PI;

type Name = keyof Stones;

/** Rings of one stone, rings of two by turns, or a band of points on a ground. */
type Band =
  | { rows: number; stone: Name; every?: Name }
  | { rows: number; points: number; stones: Name[]; ground: Name };

/** From the middle outwards. Being round, the design bears any crop. */
const SUN: Band[] = [
  { rows: 1.8, stone: 'gold' },
  { rows: 0.7, stone: 'light' },
  { rows: 3.8, points: 12, stones: ['gold', 'near'], ground: 'set' },
  { rows: 0.8, stone: 'set' },
  { rows: 0.7, stone: 'light' },
  { rows: 1.25, points: 36, stones: ['near'], ground: 'light' },
  { rows: 0.7, stone: 'gold' },
  { rows: 2, stone: 'set' },
  { rows: 0.8, stone: 'set', every: 'light' },
  { rows: 3, stone: 'set' },
];

export const SUN_GROUT = 0.22;

const HUB = 0.75;

/** The radius, in rows, of the sun as far as its gold rim. */
export const RIM = SUN.slice(0, 7).reduce((radius, { rows }) => radius + rows, HUB);

/** The pieces of a sun whose rows are `size` wide, out to `reach` rows from its middle. */
export function sunMosaic(
  stones: Stones,
  [middleX, middleY]: Point,
  size: number,
  reach: number,
  random: Random,
): Tessera[] {
  const at = (radius: number, turn: number): Point => [
    middleX + radius * size * Math.sin(turn * TURN),
    middleY - radius * size * Math.cos(turn * TURN),
  ];
  const hub = Array.from({ length: 8 }, (_, corner) => at(HUB * 1.04, (corner + 0.5) / 8));
  const pieces: Tessera[] = [{ corners: hub, stone: stones.near }];

  /** Fills part of a row with pieces, between two turns on its inner and two on its outer edge. */
  function course(radii: Point, inner: Point, outer: Point, stone: (index: number) => Stone): void {
    const [innerSpan, outerSpan] = [inner[1] - inner[0], outer[1] - outer[0]];
    const length = ((innerSpan * radii[0] + outerSpan * radii[1]) / 2) * TURN;
    let count = Math.max(1, Math.round(length / Math.max(0.85, radii[1] - radii[0])));
    if (innerSpan > 0.99) count += count % 2;
    const joints = Array.from({ length: count + 1 }, (_, joint) =>
      joint % count === 0 ? joint / count : (joint + (random() - 0.5) * 0.3) / count,
    );
    for (let index = 0; index < count; index++) {
      const edge = (radius: number, start: number, span: number): Point[] =>
        joints.slice(index, index + (span < 1e-6 ? 1 : 2)).map((j) => at(radius, start + j * span));
      const corners = [
        ...edge(radii[1], outer[0], outerSpan),
        ...edge(radii[0], inner[0], innerSpan).reverse(),
      ];
      pieces.push({ corners, stone: stone(index) });
    }
  }

  let radius = HUB;
  for (const band of SUN) {
    const rows = Math.round(band.rows);
    for (let row = 0; row < rows && radius < reach - 1e-6; row++) {
      const radii: Point = [radius, (radius += band.rows / rows)];
      if ('stone' in band) {
        const start = random();
        const whole: Point = [start, start + 1];
        course(radii, whole, whole, (index) => stones[(index % 2 && band.every) || band.stone]);
        continue;
      }
      const step = 1 / band.points;
      const [wide, narrow] = [((1 - row / rows) * step) / 2, ((1 - (row + 1) / rows) * step) / 2];
      for (let point = 0; point < band.points; point++) {
        const [tip, next] = [point * step, (point + 1) * step];
        const stone = stones[band.stones[point % band.stones.length]!];
        course(radii, [tip - wide, tip + wide], [tip - narrow, tip + narrow], () => stone);
        const ground = stones[band.ground];
        course(radii, [tip + wide, next - wide], [tip + narrow, next - narrow], () => ground);
      }
    }
  }
  return pieces;
}
