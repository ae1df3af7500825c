import sharp from 'sharp';
import type { Brand } from '../../brand/load.ts';
import { fixedTokens, themeTokens } from '../../theme/tokens.ts';
import { centred } from './lettering.ts';
import type { Typesetter } from './lettering.ts';
import { svgOf } from './tessera.ts';

/** Three guesses on the way to a win, cut to the length of the word. */
const GUESSES = ['onoonoon', 'nsosonso', 'ssssssss'];
const STATES = { s: 'set', n: 'near', o: 'out' } as const;
const [BAND, KEY] = [52, 46];

const box = (x: number, y: number, width: number, height: number, paint: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="4" ${paint}/>`;

/** A drawing of a won game, for the install dialog. */
export function renderScreenshot(
  brand: Brand,
  display: Typesetter,
  { width: pixelWidth, height: pixelHeight }: { width: number; height: number },
): Promise<Buffer> {
  const color = { ...fixedTokens(brand.colors), ...themeTokens(brand.colors, 'light') };
  const { keyboard, code } = brand.language;
  const height = 640;
  const width = (pixelWidth * height) / pixelHeight;
  const shapes = [
    `<rect width="${width}" height="${height}" fill="${color.ground}"/>`,
    `<rect width="${width}" height="${BAND}" fill="${color['band-today']}"/>`,
    `<g fill="#fff">${centred(display(brand.name), width / 2, BAND / 2, width - 48, 20)}</g>`,
  ];

  const keysTop = height - 14 - keyboard.length * (KEY + 8);
  const step = Math.min(64, (width - 24) / brand.wordLength, (keysTop - BAND - 28) / brand.tries);
  const left = (width - step * brand.wordLength) / 2;
  const top = (BAND + keysTop - step * brand.tries) / 2;
  for (let row = 0; row < brand.tries; row++) {
    for (let column = 0; column < brand.wordLength; column++) {
      const state = STATES[GUESSES[row]?.[column] as keyof typeof STATES];
      const paint = state
        ? `fill="${color[state]}"`
        : `fill="${color.sunken}" stroke="${color.line}" stroke-width="1.5"`;
      shapes.push(box(left + column * step + 3, top + row * step + 3, step - 6, step - 6, paint));
    }
  }

  const rows = keyboard.map((letters) => [...letters]);
  const pitch = Math.min(48, (width - 8) / Math.max(...rows.map(({ length }) => length)));
  rows.forEach((letters, row) => {
    letters.forEach((letter, column) => {
      const x = (width - letters.length * pitch) / 2 + column * pitch;
      const y = keysTop + row * (KEY + 8);
      const line = display(letter.toLocaleUpperCase(code));
      shapes.push(
        box(x + 2, y + 3, pitch - 4, KEY, `fill="${color['key-edge']}"`),
        box(x + 2, y, pitch - 4, KEY, `fill="${color.key}"`),
        `<g fill="${color.ink}">${line.draw(x + pitch / 2 - line.width * 7.5, y + 29, 15)}</g>`,
      );
    });
  });

  return sharp(svgOf(width, height, shapes.join('')), { density: (72 * pixelHeight) / height })
    .resize(pixelWidth, pixelHeight)
    .webp({ quality: 85 })
    .toBuffer();
}
