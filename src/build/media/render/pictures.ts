import type { Sharp } from 'sharp';
import { seededRandom } from '../../../core/random.ts';
import type { Colors } from '../../../maker/brand/colors.ts';
import { WHITE, withContrast } from '../../../maker/theme/color.ts';
import type { Brand } from '../../brand/load.ts';
import { stonesOf, type Stone } from './stones.ts';
import { SUN_GROUT, sunMosaic } from './sun.ts';
import { groutBed, photograph, slab } from './surface.ts';
import { layTessera } from './tessera.ts';

/** The best WebP of at most `bytes`. */
export async function webpWithin(picture: Sharp, bytes: number): Promise<Buffer> {
  for (let quality = 82, file; ; quality -= Math.ceil(24 * Math.log(file.length / bytes)) + 1) {
    const options = { quality: Math.max(1, quality), effort: 5, smartSubsample: true };
    file = await picture.clone().webp(options).toBuffer();
    if (file.length <= bytes || quality <= 1) return file;
  }
}

/** The Set stone, polished and dark enough for white text. */
export function backdropStone(colors: Colors): Stone {
  const stone = stonesOf(colors).set;
  const color = withContrast(stone.color, [WHITE], 11);
  return { ...stone, color, mottle: 0.6, veins: 0.3, flecks: 0.42 };
}

export function renderTexture(colors: Colors): Promise<Buffer> {
  return webpWithin(photograph(slab(512, 512, backdropStone(colors), 64)), 12_000);
}

export function renderCover({
  colors,
  maxWordLength,
}: Pick<Brand, 'colors' | 'maxWordLength'>): Promise<Buffer> {
  const [stones, random, size] = [stonesOf(colors), seededRandom('cover'), 36.5];
  const bed = groutBed(800, 800, SUN_GROUT);
  for (const piece of sunMosaic(stones, [400, 400], size, Infinity, random)) {
    layTessera(bed, piece, size, random);
  }
  // An eight-letter dictionary takes 85 kB of the first visit, so the cover gives way.
  return webpWithin(photograph(bed), maxWordLength === 8 ? 35_000 : 55_000);
}
