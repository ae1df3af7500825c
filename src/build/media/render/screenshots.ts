import sharp from 'sharp';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { score, type Mark } from '../../../core/score.ts';
import { createSpeller } from '../../../maker/spelling.ts';
import { fixedTokens, themeTokens, type Tokens } from '../../../maker/theme/tokens.ts';
import type { Brand } from '../../brand/load.ts';
import { starterAnswers } from '../../words/starter-answers.ts';
import { centred, type Typesetter } from './lettering.ts';
import { svgOf } from './tessera.ts';

const [HEIGHT, BAND, KEY] = [640, 52, 46];
const WORTH: Record<Mark, number> = { out: 0, near: 1, set: 2 };

type Turn = { letter: string; mark: Mark }[];

interface Scene {
  brand: Brand;
  color: Tokens;
  width: number;
  turns: Turn[];
  /** A capital letter with its middle at `x`, `y`. */
  letter(text: string, x: number, y: number, size: number, fill: string): string;
}

const box = (x: number, y: number, width: number, height: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="4" fill="${fill}"/>`;

/** Three guesses that close in on a word, which stays unsaid. */
async function sampleTurns(brand: Brand): Promise<Turn[]> {
  const speller = createSpeller({ ...brand, maxWordLength: brand.wordLength });
  const words = (await starterAnswers(speller)).map(speller.played);
  const [answer, ...others] = shuffled(words, seededRandom('screenshot'));
  const worth = (turn: Turn): number => turn.reduce((sum, { mark }) => sum + WORTH[mark], 0);
  const turns = others
    .map((word) => score(word, answer!).map((mark, at) => ({ letter: [...word][at]!, mark })))
    .sort((a, b) => worth(a) - worth(b));
  const places = [0.5, 0.95, 1].map((share) => Math.floor((turns.length - 1) * share));
  return [...new Set(places)].flatMap((place) => (turns[place] ? [turns[place]] : []));
}

function board({ brand, color, width, turns, letter }: Scene, bottom: number): string[] {
  const { wordLength, tries } = brand;
  const step = Math.min(64, (width - 24) / wordLength, (bottom - BAND - 28) / tries);
  const [left, top] = [(width - step * wordLength) / 2, (BAND + bottom - step * tries) / 2];
  return Array.from({ length: wordLength * tries }, (_, index) => {
    const [row, column] = [Math.floor(index / wordLength), index % wordLength];
    const [x, y, tile] = [left + column * step, top + row * step, turns[row]?.[column]];
    const stone = box(x + 3, y + 3, step - 6, step - 6, color[tile?.mark ?? 'line']!);
    return tile
      ? stone +
          letter(tile.letter, x + step / 2, y + step / 2, step * 0.42, color[`on-${tile.mark}`]!)
      : stone;
  });
}

function keys({ brand, color, width, turns, letter }: Scene, top: number): string[] {
  const tiles = turns.flat().sort((a, b) => WORTH[a.mark] - WORTH[b.mark]);
  const marks = new Map(tiles.map((tile) => [tile.letter, tile.mark]));
  const rows = brand.language.keyboard.map((letters) => [...letters]);
  const pitch = Math.min(48, (width - 8) / Math.max(...rows.map(({ length }) => length)));
  return rows.flatMap((letters, row) =>
    letters.map((text, column) => {
      const x = (width - letters.length * pitch) / 2 + column * pitch;
      const [y, mark] = [top + row * (KEY + 8), marks.get(text)];
      return (
        box(x + 2, y + 3, pitch - 4, KEY, color['key-edge']!) +
        box(x + 2, y, pitch - 4, KEY, color[mark ?? 'key']!) +
        letter(text, x + pitch / 2, y + KEY / 2, 15, color[mark ? `on-${mark}` : 'ink']!)
      );
    }),
  );
}

/** A drawing of a game under way, for the install dialog. A build has no browser to take one. */
export async function renderScreenshot(
  brand: Brand,
  display: Typesetter,
  pixels: { width: number; height: number },
): Promise<Buffer> {
  const color = { ...fixedTokens(brand.colors), ...themeTokens(brand.colors, 'light') };
  const width = (pixels.width * HEIGHT) / pixels.height;
  const letter: Scene['letter'] = (text, x, y, size, fill) => {
    const line = display(text.toLocaleUpperCase(brand.language.code));
    return `<g fill="${fill}">${line.draw(x - (line.width * size) / 2, y + size * 0.36, size)}</g>`;
  };
  const scene = { brand, color, width, turns: await sampleTurns(brand), letter };
  const keysTop = HEIGHT - 14 - brand.language.keyboard.length * (KEY + 8);
  const shapes = [
    `<rect width="${width}" height="${HEIGHT}" fill="${color.ground}"/>`,
    `<rect width="${width}" height="${BAND}" fill="${color['band-today']}"/>`,
    `<g fill="#fff">${centred(display(brand.name), width / 2, BAND / 2, width - 48, 20)}</g>`,
    ...board(scene, keysTop),
    ...keys(scene, keysTop),
  ];
  return sharp(svgOf(width, HEIGHT, shapes.join('')), { density: (72 * pixels.height) / HEIGHT })
    .resize(pixels.width, pixels.height)
    .webp({ quality: 85 })
    .toBuffer();
}
