import { rgb } from 'culori';
import sharp from 'sharp';
import type { Sharp } from 'sharp';
import { mix, noise, ramp } from './noise.ts';
import { linear, sampleStone, type Spot, type Stone } from './stones.ts';

/** A relief: for each pixel its height, its colour in linear light and its polish. */
export interface Surface {
  width: number;
  height: number;
  heights: Float32Array;
  colors: Float32Array;
  polish: Float32Array;
}

export const blankSpot = (): Spot => ({ red: 0, green: 0, blue: 0, rise: 0, polish: 0 });

/** Lays `spot` at a height over the part `cover` of a pixel. */
export function paint(on: Surface, at: number, spot: Spot, height: number, cover = 1): void {
  on.heights[at] = mix(on.heights[at]!, height, cover);
  on.polish[at] = mix(on.polish[at]!, spot.polish, cover);
  on.colors[at * 3] = mix(on.colors[at * 3]!, spot.red, cover);
  on.colors[at * 3 + 1] = mix(on.colors[at * 3 + 1]!, spot.green, cover);
  on.colors[at * 3 + 2] = mix(on.colors[at * 3 + 2]!, spot.blue, cover);
}

function blankSurface(width: number, height: number): Surface {
  const layer = (channels: number): Float32Array => new Float32Array(width * height * channels);
  return { width, height, heights: layer(1), colors: layer(3), polish: layer(1) };
}

/** Spreads sandy grout over one pixel. */
export function grout(on: Surface, at: number, lightness: number): void {
  const sand = noise((at % on.width) * 0.37, (at / on.width) * 0.37);
  const grey = lightness * (1 + 0.4 * sand);
  paint(on, at, { red: grey * 1.08, green: grey, blue: grey * 1.05, rise: 0, polish: 0 }, sand / 3);
}

export function groutBed(width: number, height: number, lightness: number): Surface {
  const surface = blankSurface(width, height);
  for (let at = 0; at < width * height; at++) grout(surface, at, lightness);
  return surface;
}

/** A flat piece of one stone, with a grain of so many pixels. It tiles at 8 grains. */
export function slab(width: number, height: number, stone: Stone, grain: number): Surface {
  const surface = blankSurface(width, height);
  const [spot, color] = [blankSpot(), linear(stone.color)];
  for (let at = 0; at < width * height; at++) {
    sampleStone(spot, stone, color, (at % width) / grain, Math.floor(at / width) / grain, 8);
    paint(surface, at, spot, spot.rise);
  }
  return surface;
}

// The lamp stands to the left, a little above the middle and 30 degrees off the surface.
const LAMP = { x: -0.82, y: -0.28, z: 0.5 };
const HALFWAY = { x: -0.473, y: -0.162, z: 0.866 };
const LAMP_COLOR = [1.03, 1, 0.95];
const SKY = 0.28;
const SHADOW_STEPS = [1, 2, 3, 5, 7, 10, 14, 19];

/** How much of the lamp reaches a pixel past the relief to its left. */
function lampReach({ width, heights }: Surface, at: number): number {
  let horizon = 0;
  for (const step of SHADOW_STEPS) {
    const other = at - step - Math.round((step * LAMP.y) / LAMP.x) * width;
    if (other < 0 || step > at % width) break;
    horizon = Math.max(horizon, (heights[other]! - heights[at]!) / step);
  }
  return ramp(0.85, 0.3, horizon);
}

const LEVELS = 8192;
/** The sRGB byte for each level of linear light. */
const BYTES = Uint8ClampedArray.from({ length: LEVELS + 1 }, (_, level) => {
  return 255 * rgb({ mode: 'lrgb', r: level / LEVELS, g: 0, b: 0 }).r;
});

/** The picture of a surface under the lamp. A flat face keeps its own colour. */
export function photograph(surface: Surface): Sharp {
  const { width, height, heights, colors, polish } = surface;
  const pixels = new Uint8ClampedArray(width * height * 3);
  const heightAt = (x: number, y: number): number =>
    heights[Math.min(height - 1, Math.max(0, y)) * width + Math.min(width - 1, Math.max(0, x))]!;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const nx = (heightAt(x - 1, y) - heightAt(x + 1, y)) / 2;
      const ny = (heightAt(x, y - 1) - heightAt(x, y + 1)) / 2;
      const length = Math.sqrt(nx * nx + ny * ny + 1);
      const reach = lampReach(surface, at);
      const facing = Math.max(0, (nx * LAMP.x + ny * LAMP.y + LAMP.z) / length) / LAMP.z;
      const around =
        heightAt(x - 3, y) + heightAt(x + 3, y) + heightAt(x, y - 3) + heightAt(x, y + 3);
      const open = 1 - 0.6 * ramp(0, 3.5, around / 4 - heights[at]!);
      const mirror = Math.max(0, (nx * HALFWAY.x + ny * HALFWAY.y + HALFWAY.z) / length);
      const gleam = mirror > 0.8 ? polish[at]! * reach * Math.exp(29 * (mirror - 1)) : 0;
      for (let channel = 0; channel < 3; channel++) {
        const color = colors[at * 3 + channel]!;
        const lamp = (1 - SKY) * facing * reach * LAMP_COLOR[channel]!;
        const light = color * (SKY + lamp) * open + gleam * (0.3 + 0.6 * color);
        pixels[at * 3 + channel] = BYTES[Math.min(LEVELS, Math.round(light * LEVELS))]!;
      }
    }
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}
