import { seededRandom } from '../../../core/random.ts';

const SIZE = 256;
const random = seededRandom('stone');
const angles = Float32Array.from({ length: SIZE * SIZE }, () => random() * 2 * Math.PI);
const slopeX = angles.map(Math.cos);
const slopeY = angles.map(Math.sin);

export const mix = (from: number, to: number, amount: number): number =>
  from + (to - from) * amount;

/** Eases from 0 at `from` to 1 at `to`. */
export function ramp(from: number, to: number, value: number): number {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

/** Gradient noise within about ±0.7. It repeats every `period`, a power of two. */
export function noise(x: number, y: number, period = SIZE): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = x - column;
  const v = y - row;
  const mask = (period - 1) & (SIZE - 1);
  const left = column & mask;
  const right = (column + 1) & mask;
  const top = (row & mask) * SIZE;
  const bottom = ((row + 1) & mask) * SIZE;
  const a = slopeX[top + left]! * u + slopeY[top + left]! * v;
  const b = slopeX[top + right]! * (u - 1) + slopeY[top + right]! * v;
  const c = slopeX[bottom + left]! * u + slopeY[bottom + left]! * (v - 1);
  const d = slopeX[bottom + right]! * (u - 1) + slopeY[bottom + right]! * (v - 1);
  const across = u * u * (3 - 2 * u);
  return mix(mix(a, b, across), mix(c, d, across), v * v * (3 - 2 * v));
}

/** Layers of noise, each twice as fine and a little over half as strong as the last. */
export function clouds(x: number, y: number, layers: number, period = SIZE): number {
  let sum = 0;
  for (let layer = 0, scale = 1, weight = 1; layer < layers; layer++, scale *= 2, weight *= 0.58) {
    sum += weight * noise(x * scale + layer * 7.3, y * scale + layer * 3.1, period * scale);
  }
  return sum;
}
