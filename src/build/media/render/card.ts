import type { OverlayOptions } from 'sharp';
import { seededRandom } from '../../../core/random.ts';
import type { Brand } from '../../brand/load.ts';
import { fitted, type Line, type Typesetter } from './lettering.ts';
import { logoPlate } from './logo.ts';
import { backdropStone } from './pictures.ts';
import { stonesOf } from './stones.ts';
import { RIM, SUN_GROUT, sunMosaic } from './sun.ts';
import { grout, photograph, slab, type Surface } from './surface.ts';
import { layShapes, layTessera, svgOf, type Point } from './tessera.ts';

const [WIDTH, HEIGHT] = [1200, 630];
const [MARGIN, COLUMN, GAP] = [72, 580, 26];
const SUN = { middle: [1075, 315] as Point, size: 34 };
const TILE = 58;
const PLATE = { height: 116, margin: 18 };

/** Spreads grout over a disc, as a bed for the sun. */
function spreadGrout(surface: Surface): void {
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [x, y] = [(at % WIDTH) - SUN.middle[0], at / WIDTH - SUN.middle[1]];
    if (x * x + y * y < ((RIM - 0.2) * SUN.size) ** 2) grout(surface, at, SUN_GROUT);
  }
}

const stacked = (text: { lines: Line[]; size: number }, top: number, leading: number): string =>
  text.lines
    .map((line, row) => line.draw(MARGIN, top + (row * leading + 0.86) * text.size, text.size))
    .join('');

/** The link card: name, tagline and the logo or a row of tiles on a slab, beside the sun. */
export async function renderCard(
  brand: Brand,
  fonts: { display: Typesetter; text: Typesetter },
): Promise<Buffer> {
  const [stones, random] = [stonesOf(brand.colors), seededRandom('card')];
  const surface = slab(WIDTH, HEIGHT, backdropStone(brand.colors), 110);
  spreadGrout(surface);
  for (const piece of sunMosaic(stones, SUN.middle, SUN.size, RIM, random)) {
    layTessera(surface, piece, SUN.size, random);
  }

  const logo = brand.logos.own;
  const crest = logo ? PLATE.height : TILE;
  const box = { width: COLUMN, height: 250, largest: 132, leading: 1.1 };
  const name = fitted(fonts.display, brand.name, box);
  const tagline = fitted(fonts.text, brand.tagline, { ...box, height: 110, largest: 38 });
  const nameHeight = name.lines.length * name.size * 1.1;
  const taglineHeight = tagline.lines.length * tagline.size * 1.25;
  const top = (HEIGHT - (crest + GAP + nameHeight + GAP / 2 + taglineHeight)) / 2;

  const row = [stones.light, stones.near, stones.gold];
  for (let index = 0; index < (logo ? 0 : brand.wordLength); index++) {
    const [left, right] = [MARGIN + index * (TILE + 6), MARGIN + index * (TILE + 6) + TILE];
    const corners: Point[] = [
      [left, top],
      [right, top],
      [right, top + TILE],
      [left, top + TILE],
    ];
    layTessera(surface, { corners, stone: row[index % row.length]! }, 44, random);
  }
  const nameTop = top + crest + GAP;
  await layShapes(surface, stacked(name, nameTop, 1.1), { ...stones.light, color: '#f7f4ea' }, 6);
  const words = `<g fill="#fff">${stacked(tagline, nameTop + nameHeight + GAP / 2, 1.25)}</g>`;
  const layers: OverlayOptions[] = [{ input: svgOf(WIDTH, HEIGHT, words) }];
  if (logo) {
    const inner = ((PLATE.height - 2 * PLATE.margin) * logo.page.width) / logo.page.height;
    const width = Math.min(COLUMN, Math.ceil(inner) + 2 * PLATE.margin);
    const input = await logoPlate(logo, brand, { ...PLATE, width });
    layers.push({ input, left: MARGIN, top: Math.round(top) });
  }
  return photograph(surface)
    .composite(layers)
    .jpeg({ quality: 84, mozjpeg: true, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
