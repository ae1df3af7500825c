import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { Brand } from '../brand/load.ts';
import { cachedFolder, digest, sourceOf, type Files } from './cache.ts';
import { FALLBACK_FONTS } from './css.ts';
import { findFont, type FontRole, type FontSource } from './font-sources.ts';
import {
  charactersFor,
  cutFont,
  nearestCut,
  nearestWeight,
  toWoff2,
  type Cut,
} from './font-subsets.ts';

export const FONT_BUDGET = 75_000;

const ROLES = ['display', 'text'] as const;
const MODULE = 'virtual:fonts.css';
/** Headings are tracked tightly for Unbounded, a wide face. Most others would touch. */
const OWN_TRACKING = ':root[data-fonts] :is(h1,h2,h3){letter-spacing:-.015em}';

/** The weights to ship: the first set that fits the budget. */
const WEIGHT_SETS: Record<FontRole, number[]>[] = [
  { display: [500, 700, 800], text: [400, 500, 700] },
  { display: [500, 800], text: [400, 500, 700] },
  { display: [700], text: [400, 700] },
  { display: [700], text: [] },
];

interface WebFont {
  role: FontRole;
  /** As `font-weight` takes it: one weight, or a range. */
  weight: string;
  woff2: Buffer;
}

async function webFonts(role: FontRole, script: Cut[], weights: number[]): Promise<WebFont[]> {
  const cuts = new Set(weights.map((weight) => nearestCut(script, weight)));
  return Promise.all(
    [...cuts].map(async (cut) => {
      const [min, max] = [nearestWeight(cut, weights[0]!), nearestWeight(cut, weights.at(-1)!)];
      // A display face with one weight stands for all, or browsers would smear it into a bold.
      const alone = role === 'display' && cuts.size === 1 && min === max;
      const weight = alone ? '100 900' : `${min} ${max}`;
      return { role, weight, woff2: await toWoff2(cut, min, max) };
    }),
  );
}

async function makeFonts(brand: Brand, sources: Record<FontRole, FontSource>): Promise<Files> {
  const cuts = {
    display: await cutFont(sources.display, charactersFor('display', brand)),
    text: await cutFont(sources.text, charactersFor('text', brand)),
  };
  let fonts: WebFont[] = [];
  for (const weights of WEIGHT_SETS) {
    const jobs = ROLES.flatMap((role) => cuts[role].map((s) => webFonts(role, s, weights[role])));
    fonts = (await Promise.all(jobs)).flat();
    if (fonts.reduce((sum, { woff2 }) => sum + woff2.length, 0) <= FONT_BUDGET) break;
  }
  const files = fonts.map(({ role }, index) => `${role}-${index}.woff2`);
  const faces = fonts.map(({ role, weight }, index) => ({ role, weight, file: files[index] }));
  return {
    'faces.json': JSON.stringify(faces),
    ...Object.fromEntries(fonts.map(({ woff2 }, index) => [files[index], woff2])),
  };
}

export function fontSources(brand: Brand, dir: string): Record<FontRole, FontSource> {
  return {
    display: findFont('display', brand.fonts.display, dir),
    text: findFont('text', brand.fonts.text, dir),
  };
}

/** Changes whenever a font's files do. */
export const fontsDigest = (sources: Record<FontRole, FontSource>): string =>
  digest(...ROLES.flatMap((role) => sources[role].scripts.flat().map((f) => readFileSync(f))));

/** The brand's fonts, subset into files. */
export async function fontFaces(
  brand: Brand,
  dir: string,
): Promise<{ role: FontRole; weight: string; file: string }[]> {
  const sources = fontSources(brand, dir);
  const characters = ROLES.map((role) => charactersFor(role, brand));
  const key = digest(...sourceOf('theme'), fontsDigest(sources), ...characters);
  const folder = await cachedFolder(`fonts-${key}`, () => makeFonts(brand, sources));
  const faces: Awaited<ReturnType<typeof fontFaces>> = JSON.parse(
    await readFile(join(folder, 'faces.json'), 'utf8'),
  );
  return faces.map((face) => ({ ...face, file: join(folder, face.file) }));
}

/** Serves `virtual:fonts.css`, which brings in the brand's fonts. */
export function fontsPlugin(brand: Brand, dir: string): Plugin {
  // Looked up at once, so that a missing font stops the build with its own message.
  const sources = fontSources(brand, dir);
  return {
    name: 'tessera:fonts',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const faces = (await fontFaces(brand, dir)).map(
        ({ role, weight, file }) =>
          `@font-face{font-family:brand-${role};font-weight:${weight};font-display:fallback;` +
          `src:url("${normalizePath(file)}?no-inline")}`,
      );
      const tokens = ROLES.map((role) => `--font-${role}:brand-${role},${FALLBACK_FONTS[role]}`);
      const tracking = /unbounded/i.test(String(brand.fonts.display)) ? '' : OWN_TRACKING;
      // The page sets `data-fonts` once the faces have loaded, so they never hold up play.
      return `${faces.join('')}:root[data-fonts]{${tokens.join(';')}}${tracking}`;
    },
    generateBundle() {
      const source = [...new Set(ROLES.map((role) => sources[role].licence))].join('\n\n').trim();
      if (source) this.emitFile({ type: 'asset', fileName: 'font-licenses.txt', source });
    },
  };
}
