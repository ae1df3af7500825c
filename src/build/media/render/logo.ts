import sharp from 'sharp';
import { WHITE, type Hex } from '../../../maker/theme/color.ts';
import { fixedTokens } from '../../../maker/theme/tokens.ts';
import type { Brand } from '../../brand/load.ts';
import type { LogoFiles } from '../../brand/logo.ts';

/** A logo that fills its own rectangle is continued in the colour of its corner. */
async function groundOf({ master, page }: LogoFiles, brand: Brand): Promise<Hex> {
  if (!(await sharp(master).stats()).isOpaque) {
    return page.isPale ? fixedTokens(brand.colors)['band-today']! : WHITE;
  }
  const corner = sharp(master).extract({ left: 0, top: 0, width: 1, height: 1 });
  return `#${(await corner.raw().toBuffer()).toString('hex', 0, 3)}`;
}

/** The logo as a PNG, on a ground against which it shows, with at least the margin all round. */
export async function logoPlate(
  logo: LogoFiles,
  brand: Brand,
  { width, height, margin }: { width: number; height: number; margin: number },
): Promise<Buffer> {
  const background = await groundOf(logo, brand);
  const input = await sharp(logo.master)
    .resize(width - 2 * margin, height - 2 * margin, { fit: 'inside' })
    .toBuffer();
  return sharp({ create: { width, height, channels: 3, background } })
    .composite([{ input }])
    .png({ palette: true, effort: 4 })
    .toBuffer();
}
