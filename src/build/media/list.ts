import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { baseLanguage } from '../../maker/brand/languages.ts';
import { InputError } from '../../maker/game-folder.ts';
import { readJsonFile } from '../brand/json-file.ts';
import type { Brand } from '../brand/load.ts';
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
  return digest(JSON.stringify([name, tagline, colors.light, fonts, language, wordLength, tries]));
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

export function altText({ alt }: Pick<MediaEntry, 'alt'>, brand: Brand): string | undefined {
  return typeof alt === 'string' ? alt : (alt?.[baseLanguage(brand.language.code)] ?? alt?.en);
}
