import sharp from 'sharp';
import type { Random } from '../../../core/random.ts';
import { noise, ramp } from './noise.ts';
import { linear, pieceColor, sampleStone, type Stone } from './stones.ts';
import { blankSpot, paint, type Surface } from './surface.ts';

export type Point = readonly [x: number, y: number];

/** A convex piece of stone, its corners clockwise. */
export interface Tessera {
  corners: Point[];
  stone: Stone;
}

/** A line, as the distance of (x, y) inside it: `x * nx + y * ny - offset`. */
interface Edge {
  nx: number;
  ny: number;
  offset: number;
}

function edgeBetween([x0, y0]: Point, [x1, y1]: Point): Edge {
  const length = Math.hypot(x1 - x0, y1 - y0);
  const [nx, ny] = [(y0 - y1) / length, (x1 - x0) / length];
  return { nx, ny, offset: x0 * nx + y0 * ny };
}

function depthInside(edges: Edge[], x: number, y: number): number {
  let depth = Infinity;
  for (const { nx, ny, offset } of edges) depth = Math.min(depth, x * nx + y * ny - offset);
  return depth;
}

const towards = ([x0, y0]: Point, [x1, y1]: Point, part: number): Point => [
  x0 + (x1 - x0) * part,
  y0 + (y1 - y0) * part,
];

/** The outline as a hammer leaves it, and the lines beyond which flakes broke off the face. */
function cut(corners: Point[], size: number, random: Random): { sides: Edge[]; flakes: Edge[] } {
  const shake = (): number => (random() - 0.5) * size * 0.085;
  const shaken = corners.map(([x, y]): Point => [x + shake(), y + shake()]);
  const sides: Edge[] = [];
  const flakes: Edge[] = [];
  shaken.forEach((corner, index) => {
    const [before, after] = [shaken.at(index - 1)!, shaken[(index + 1) % shaken.length]!];
    const across = (least: number, most: number): Edge => {
      const part = (): number => least + random() ** 2 * (most - least);
      return edgeBetween(towards(corner, before, part()), towards(corner, after, part()));
    };
    sides.push(edgeBetween(corner, after), across(0.03, 0.17));
    if (random() < 0.4) flakes.push(across(0.2, 0.75));
  });
  return { sides, flakes };
}

/** Presses one piece into the bed, at its own height and tilt. `size` is a typical side. */
export function layTessera(bed: Surface, piece: Tessera, size: number, random: Random): void {
  const { corners, stone } = piece;
  const either = (): number => random() + random() - 1;
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs) - 2, Math.max(...xs) + 2];
  const [top, bottom] = [Math.min(...ys) - 2, Math.max(...ys) + 2];
  const { sides, flakes } = cut(corners, size, random);
  const color = pieceColor(stone, either() * 1.4, either());
  const lean = 0.12 + 0.1 * stone.polish;
  const [tiltX, tiltY] = [either() * lean, either() * lean];
  const level = size * (0.17 + 0.045 * either());
  const [quarryX, quarryY] = [random() * 200, random() * 200];
  const [joint, bevel, grain] = [size * 0.036, size * 0.11, size * 1.15];
  const spot = blankSpot();

  for (let y = Math.max(0, Math.ceil(top)); y < Math.min(bed.height, bottom); y++) {
    for (let x = Math.max(0, Math.ceil(left)); x < Math.min(bed.width, right); x++) {
      const straight = depthInside(sides, x, y);
      if (straight < -1) continue;
      const [u, v] = [quarryX + x / grain, quarryY + y / grain];
      const rough = size * (0.03 * noise(u * 4, v * 4) + 0.014 * noise(u * 11, v * 11));
      const depth = straight - joint + rough;
      if (depth < -0.6) continue;
      sampleStone(spot, stone, color, u, v);
      const tilt = tiltX * (x - (left + right) / 2) + tiltY * (y - (top + bottom) / 2);
      const flaked = 0.3 * Math.min(0, depthInside(flakes, x, y) + 2 * rough);
      const face = level + tilt + flaked + (spot.rise * size) / 30;
      const shoulder = 1 - 0.55 * (1 - Math.min(1, Math.max(0, depth) / bevel)) ** 2;
      paint(bed, y * bed.width + x, spot, Math.max(0.5, face) * shoulder, ramp(-0.6, 0.6, depth));
    }
  }
}

/** Sets SVG shapes, such as letters, on the surface as cut stone that stands `level` high. */
export async function layShapes(
  bed: Surface,
  shapes: string,
  stone: Stone,
  level: number,
): Promise<void> {
  const mask = await sharp(svgOf(bed.width, bed.height, shapes))
    .extractChannel('alpha')
    .toBuffer();
  const [sharpEdged, blurred] = await Promise.all(
    [false, level / 4].map((blur) => sharp(mask).blur(blur).extractChannel(0).raw().toBuffer()),
  );
  const [spot, color, grain] = [blankSpot(), linear(stone.color), level * 8];
  sharpEdged!.forEach((cover, at) => {
    if (cover === 0) return;
    sampleStone(spot, stone, color, (at % bed.width) / grain, at / bed.width / grain);
    const shoulder = 1 - 1.2 * (1 - blurred![at]! / 255) ** 2;
    paint(bed, at, spot, level * shoulder + (spot.rise * level) / 7, cover / 255);
  });
}

export const svgOf = (width: number, height: number, shapes: string): Buffer =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shapes}</svg>`,
  );
