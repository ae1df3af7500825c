import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import sharp from 'sharp';
import type { Logo } from '../../core/brand.ts';
import { InputError } from '../../maker/game-folder.ts';
import { digest } from '../theme/cache.ts';

const LARGEST_FILE = 10_000_000;
const MOST_PIXELS = 50_000_000;
/** The longer side of the copy that icons and the link card are made from. */
const MASTER_SIDE = 1024;
const ON_PAGE = { width: 480, height: 160, bytes: 8000 };

export interface LogoFiles {
  page: Logo;
  /** The file at `page.url`. */
  contents: Buffer;
  /** A large PNG, without the clear margin. */
  master: Buffer;
}

/** Only pixels are kept, so no script or outside address in an SVG reaches a player. */
async function redrawn(bytes: Buffer): Promise<Buffer> {
  // The header alone. An SVG's stated size is no cost, since it is drawn at the size asked for.
  const { format, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
  if (format !== 'png' && format !== 'svg') {
    throw new InputError(`is a ${format.toUpperCase()} picture. Save it as PNG or SVG`);
  }
  if (format === 'png' && width * height > MOST_PIXELS) {
    throw new InputError(`has over ${MOST_PIXELS / 1e6} million pixels. Save it smaller`);
  }
  const drawn = await sharp(bytes, { limitInputPixels: false })
    .resize(MASTER_SIDE, MASTER_SIDE, { fit: 'inside' })
    .toColourspace('srgb')
    .ensureAlpha()
    .png({ compressionLevel: 1 })
    .toBuffer();
  return sharp(drawn).trim({ background: '#0000' }).png({ compressionLevel: 1 }).toBuffer();
}

/** Whether what is drawn is pale on the whole. Throws if nothing is. */
async function isPale(master: Buffer): Promise<boolean> {
  const pixels = await sharp(master).resize(64, 64, { fit: 'fill' }).raw().toBuffer();
  let [light, cover] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    light +=
      (0.3 * pixels[at]! + 0.59 * pixels[at + 1]! + 0.11 * pixels[at + 2]!) * pixels[at + 3]!;
    cover += 255 * pixels[at + 3]!;
  }
  if (cover === 0)
    throw new InputError('is blank. An SVG must hold its pictures, not link to them');
  return light / cover > 0.62;
}

async function filesOf(bytes: Buffer): Promise<LogoFiles> {
  const master = await redrawn(bytes);
  const pale = await isPale(master);
  for (let scale = 1; ; scale *= 0.8) {
    const { data, info } = await sharp(master)
      .resize(Math.round(ON_PAGE.width * scale), Math.round(ON_PAGE.height * scale), {
        fit: 'inside',
      })
      .webp({ quality: 82, smartSubsample: true })
      .toBuffer({ resolveWithObject: true });
    if (data.length > ON_PAGE.bytes) continue;
    const url = `assets/logo-${digest(data).slice(0, 8)}.webp`;
    const page = { url, width: info.width, height: info.height, isPale: pale };
    return { page, contents: data, master };
  }
}

/** `subject` is what a message calls the file, such as `brand.json: logo`. */
export async function readLogo(dir: string, file: string, subject: string): Promise<LogoFiles> {
  const fault = (cause: string): InputError => new InputError(`${subject} "${file}" ${cause}.`);
  const path = resolve(dir, file);
  if (!existsSync(path) || !statSync(path).isFile())
    throw fault(`is not a file in ${resolve(dir)}`);
  if (statSync(path).size > LARGEST_FILE) throw fault(`is over ${LARGEST_FILE / 1e6} MB`);
  return filesOf(readFileSync(path)).catch((error: unknown) => {
    throw fault(error instanceof InputError ? error.message : 'cannot be read as PNG or SVG');
  });
}
