import sharp from 'sharp';
import { seededRandom } from '../../../core/random.ts';
import { baseLanguage } from '../../../maker/brand/languages.ts';
import { AA, WHITE, withContrast } from '../../../maker/theme/color.ts';
import type { Brand } from '../../brand/load.ts';
import type { LogoFiles } from '../../brand/logo.ts';
import type { Files } from '../../theme/cache.ts';
import { EMOJI } from './emoji.ts';
import { centred, type Line, type Typesetter } from './lettering.ts';
import { logoPlate } from './logo.ts';
import { stonesOf } from './stones.ts';
import { groutBed, photograph } from './surface.ts';
import { layShapes, layTessera, svgOf, type Point } from './tessera.ts';

const SIDE = 640;
const ROWS = 7;
const PIECE = SIDE / ROWS;

const ARTICLES: Record<string, RegExp> = {
  de: /^(der|die|das)\s+(?=\p{L})/iu,
  fr: /^(l(e|a|es)\s+|l['’])(?=\p{L})/iu,
};
const OTHER_ARTICLES = /^(the|el|la|los|las)\s+(?=\p{L})/iu;
/** A logo wider than this for its height would be a smudge in a browser's tab. */
const WIDEST_FAVICON = 2;

/** What stands for a name: its first letter, passing over an article, or else its first emoji. */
export function initialOf({ name, language }: Pick<Brand, 'name' | 'language'>): string {
  const article = ARTICLES[baseLanguage(language.code)] ?? OTHER_ARTICLES;
  const signs = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  const letter =
    /[\p{L}\p{N}]/u.exec(name.replace(article, ''))?.[0] ?? signs.find((sign) => EMOJI.test(sign));
  return (letter ?? [...language.alphabet][0]!).toLocaleUpperCase(language.code);
}

/**
 * The initial in limestone on a square of Set stones with Near corners, like the medallion.
 * One more row all round is the margin that a launcher's mask may cut.
 */
async function mosaicIcon(brand: Brand, initial: Line): Promise<Buffer> {
  const [stones, random] = [stonesOf(brand.colors), seededRandom('icon')];
  const bed = groutBed(SIDE, SIDE, 0.015);
  const color = withContrast(stones.set.color, [WHITE], AA);
  const calm = { ...stones.set, color, variety: 0.04, mottle: 0.6, veins: 0.4 };
  const corner = (column: number, row: number): Point => [column * PIECE, row * PIECE];
  for (let row = 0; row < ROWS; row++) {
    for (let at = 0; at < ROWS; at++) {
      const isCorner = [row, at].every((index) => index === 1 || index === ROWS - 2);
      const corners = [
        corner(at, row),
        corner(at + 1, row),
        corner(at + 1, row + 1),
        corner(at, row + 1),
      ];
      layTessera(bed, { corners, stone: isCorner ? stones.near : calm }, PIECE * 0.62, random);
    }
  }
  const letter = centred(initial, SIDE / 2, SIDE / 2, PIECE * 3.2, PIECE * 2.8);
  await layShapes(bed, letter, { ...stones.light, color: '#f7f4ea' }, 20);
  return photograph(bed).png({ compressionLevel: 0 }).toBuffer();
}

function favicon({ colors }: Brand, initial: Line): Buffer {
  return svgOf(
    32,
    32,
    `<rect width="32" height="32" rx="5" fill="${withContrast(colors.brand ?? colors.light.set, [WHITE], AA)}"/>` +
      `<path d="M23 23h9v4a5 5 0 0 1-5 5h-4z" fill="${colors.light.near}"/>` +
      `<g fill="#fff">${centred(initial, 15.5, 15.5, 22, 18)}</g>`,
  );
}

async function logoIcons(brand: Brand, logo: LogoFiles, initial: Line): Promise<Files> {
  const png = (side: number, margin: number): Promise<Buffer> =>
    logoPlate(logo, brand, { width: side, height: side, margin: Math.round(side * margin) });
  const small = `data:image/png;base64,${(await png(64, 0.04)).toString('base64')}`;
  return {
    'icons/favicon.svg':
      logo.page.width > logo.page.height * WIDEST_FAVICON
        ? favicon(brand, initial)
        : svgOf(32, 32, `<image width="32" height="32" href="${small}"/>`),
    'icons/icon-192.png': await png(192, 0.1),
    'icons/icon-512.png': await png(512, 0.1),
    // A launcher's mask may cut all but a circle of 80% of the side.
    'icons/maskable-512.png': await png(512, 0.22),
    'icons/apple-touch-icon.png': await png(180, 0.12),
  };
}

export async function renderIcons(brand: Brand, display: Typesetter): Promise<Files> {
  const initial = display(initialOf(brand));
  if (brand.logos.own) return logoIcons(brand, brand.logos.own, initial);
  const whole = await mosaicIcon(brand, initial);
  const png = (side: number, margin: number, colours: number): Promise<Buffer> =>
    sharp(whole)
      .extract({ left: margin, top: margin, width: SIDE - 2 * margin, height: SIDE - 2 * margin })
      .resize(side)
      .png({ palette: true, colours, dither: 0.3, effort: 4 })
      .toBuffer();
  const row = Math.round(PIECE);
  return {
    'icons/favicon.svg': favicon(brand, initial),
    'icons/icon-192.png': await png(192, row, 16),
    'icons/icon-512.png': await png(512, row, 256),
    'icons/maskable-512.png': await png(512, 0, 256),
    'icons/apple-touch-icon.png': await png(180, row, 256),
  };
}
