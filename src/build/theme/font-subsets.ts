import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Blob, Face } from 'harfbuzzjs';
import subsetFont from 'subset-font';
import { InputError } from '../../maker/game-folder.ts';
import type { Brand } from '../brand/load.ts';
import type { FontRole, FontSource } from './font-sources.ts';

/** One file of a font, cut down to the characters that the game shows. */
export interface Cut {
  sfnt: Buffer;
  characters: string;
  /** The lightest and heaviest weight: equal unless the font is variable. */
  weights: [number, number];
  axes: string[];
}

const span = (from: number, to: number): string =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, step) => from + step));

const EVERYWHERE = `${span(0x20, 0x7e)}\u00a0\u202f¡¿«»·×÷°±–—−‘’“”„•…`;
const LATIN_1_LETTERS = span(0xc0, 0xff);
const FEATURES = ['kern', 'mark', 'ccmp', 'locl', 'tnum', 'lnum', 'rvrn'];
/** Trademark, maker, designer, licence and its address. The copyright record stays unasked. */
const preserveNameIds = [7, 8, 9, 13, 14];

/** What a font must be able to show. Reading text also holds players' names. */
export function charactersFor(role: FontRole, brand: Brand): string {
  const { language, name, tagline, tileWords, copy } = brand;
  const own = [
    language.alphabet,
    ...Object.keys(language.fold),
    name,
    tagline,
    ...Object.values(tileWords),
    ...Object.values(copy),
  ].join('');
  const cased = own.toLocaleLowerCase(language.code) + own.toLocaleUpperCase(language.code);
  return [...new Set(EVERYWHERE + own + cased + (role === 'text' ? LATIN_1_LETTERS : ''))].join('');
}

export const faceOf = (sfnt: Buffer): Face => new Face(new Blob(sfnt));

async function cutFile(path: string, characters: string): Promise<Cut> {
  const options = { targetFormat: 'sfnt', keepFeatures: FEATURES, noHinting: true } as const;
  const sfnt = await subsetFont(await readFile(path), characters, {
    ...options,
    preserveNameIds,
  }).catch(() => {
    throw new InputError(`${basename(path)} cannot be read as a font. It may be damaged.`);
  });
  const face = faceOf(sfnt);
  const axes = face.getAxisInfos();
  const metrics = face.referenceTable('OS/2');
  const weight = metrics ? Buffer.from(metrics).readUInt16BE(4) : 400;
  return {
    sfnt,
    characters: String.fromCodePoint(...face.collectUnicodes()),
    weights: axes.wght ? [axes.wght.min, axes.wght.max] : [weight, weight],
    axes: Object.keys(axes),
  };
}

/** Every weight of each script of the font that holds some of `characters`. */
export async function cutFont({ scripts }: FontSource, characters: string): Promise<Cut[][]> {
  const cuts: Cut[][] = [];
  let wanted = characters;
  for (const [first, ...others] of scripts) {
    if (cuts.length > 0 && !/\p{L}/u.test(wanted)) break;
    const sample = await cutFile(first!, wanted);
    if (cuts.length > 0 && !/\p{L}/u.test(sample.characters)) continue;
    cuts.push([sample, ...(await Promise.all(others.map((path) => cutFile(path, wanted))))]);
    wanted = [...wanted].filter((character) => !sample.characters.includes(character)).join('');
  }
  return cuts;
}

export const nearestWeight = ({ weights: [min, max] }: Cut, weight: number): number =>
  Math.min(max, Math.max(min, weight));

export function nearestCut(script: Cut[], weight: number): Cut {
  const gap = (cut: Cut): number => Math.abs(nearestWeight(cut, weight) - weight);
  return script.reduce((best, cut) => (gap(cut) < gap(best) ? cut : best));
}

/** The cut as WOFF2, with no more than the weights from `min` to `max`. */
export function toWoff2(cut: Cut, min: number, max: number): Promise<Buffer> {
  const axes = faceOf(cut.sfnt).getAxisInfos();
  const pinned = Object.fromEntries(cut.axes.map((tag) => [tag, axes[tag]!.default]));
  const weight = axes.wght && { wght: min === max ? min : { min, max } };
  return subsetFont(cut.sfnt, cut.characters, {
    targetFormat: 'woff2',
    preserveNameIds,
    variationAxes: { ...pinned, ...weight },
  });
}
