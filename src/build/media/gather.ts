import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { InputError } from '../../maker/game-folder.ts';
import type { Brand } from '../brand/load.ts';
import { cachedFolder, digest, sourceOf } from '../theme/cache.ts';
import { fontsDigest, fontSources } from '../theme/fonts.ts';
import { altText, folderMedia, lookOf, packageMedia } from './list.ts';
import { renderMedia } from './render/index.ts';

export interface Picture {
  contents: Buffer;
  width: number;
  height: number;
  alt: string;
}

/** Pictures by their path in the site. */
export type Media = Record<string, Picture>;

function renderedFolder(brand: Brand, dir: string): Promise<string> {
  const code = [...sourceOf('media'), ...sourceOf('theme')];
  const key = digest(...code, lookOf(brand), fontsDigest(fontSources(brand, dir)));
  return cachedFolder(`media-${key}`, () => renderMedia(brand, dir));
}

/** Each picture from the game's `public/`, or else rendered for its brand. */
export async function gatherMedia(brand: Brand, dir: string): Promise<Media> {
  const [standard, own] = [packageMedia(), folderMedia(dir)];
  const rebranded = standard.madeFor !== lookOf(brand);
  const media: Media = {};
  let rendered: string | undefined;
  for (const entry of standard.files) {
    const path = join(dir, 'public', entry.file);
    let contents = existsSync(path) ? readFileSync(path) : undefined;
    const isReplaced = !!contents && digest(contents) !== entry.digest;
    // A fork still holds Tessera's own files, which no longer show its brand.
    if (!contents || (rebranded && !isReplaced)) {
      rendered ??= await renderedFolder(brand, dir);
      contents = readFileSync(join(rendered, entry.file));
    }
    const { width, height } = await measure(entry.file, contents);
    const ownEntry = own.files.find(({ file }) => file === entry.file);
    const alt = altText(brand, { standard: entry, own: ownEntry, isReplaced });
    media[entry.file] = { contents, width, height, alt };
  }
  return media;
}

async function measure(file: string, contents: Buffer): Promise<{ width: number; height: number }> {
  try {
    return (await sharp(contents).metadata()).autoOrient;
  } catch {
    throw new InputError(`public/${file} cannot be read as a picture. Replace it or delete it.`);
  }
}
