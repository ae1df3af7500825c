import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { baseLanguage } from '../../maker/brand/languages.ts';
import { InputError } from '../../maker/game-folder.ts';
import { readJsonFile } from '../brand/json-file.ts';
import type { Brand } from '../brand/load.ts';
import { withBrandWords } from '../copy.ts';
import { packageRoot } from '../package-root.ts';
import { digest } from '../theme/cache.ts';

export interface MediaEntry {
  file: string;
  /** One text, or one for each language. */
  alt?: string | Record<string, string>;
  /** Of the committed file, by which it is told from a replacement. */
  digest?: string;
}

export interface MediaList {
  /** The `lookOf` the brand that the committed files show. */
  madeFor?: string;
  files: MediaEntry[];
}

/** Changes whenever something that the pictures show does. */
export function lookOf(brand: Brand): string {
  const { name, tagline, colors, fonts, language, wordLength, tries } = brand;
  const range = brand.maxWordLength > wordLength ? String(brand.maxWordLength) : '';
  return digest(
    JSON.stringify([name, tagline, colors.light, fonts, language, wordLength, tries]),
    range,
    colors.brand ?? '',
    brand.logos.own?.master ?? '',
  );
}

export const packageMedia = (): MediaList =>
  readJsonFile(join(packageRoot, 'media.json')) as MediaList;

export function folderMedia(dir: string): MediaList {
  const path = join(dir, 'media.json');
  const list = (existsSync(path) ? readJsonFile(path) : { files: [] }) as MediaList | null;
  if (Array.isArray(list?.files) && list.files.every((entry) => typeof entry?.file === 'string')) {
    return list;
  }
  throw new InputError(
    `media.json should look like {"files": [{"file": "pictures/cover.webp", "alt": "..."}]}.`,
  );
}

/** An entry's text in the game's language, if it has one. */
const altIn = (code: string, entry?: MediaEntry): string | undefined =>
  typeof entry?.alt === 'string' ? entry.alt : entry?.alt?.[code];

/** The folder's own words for a picture, or else the translation of the package's. */
export function altText(
  brand: Brand,
  { standard, own, isReplaced }: { standard: MediaEntry; own?: MediaEntry; isReplaced: boolean },
): string {
  const code = baseLanguage(brand.language.code);
  const translated = brand.copy[`alt.${parse(standard.file).name}`];
  return (
    altIn(code, own) ??
    (isReplaced ? altIn('en', own) : undefined) ??
    (translated && withBrandWords(translated, brand)) ??
    altIn('en', standard) ??
    ''
  );
}
