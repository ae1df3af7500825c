import { packageRoot } from '../../package-root.ts';
import { findFont } from '../../theme/font-sources.ts';
import { cutFont, type Cut } from '../../theme/font-subsets.ts';

export const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

/** Outlines for the emoji in a text, which a brand's font lacks and the computer's may too. */
export async function emojiCuts(text: string): Promise<Cut[][]> {
  if (!EMOJI.test(text)) return [];
  const files = findFont('display', '@fontsource/noto-emoji', packageRoot).scripts.flat();
  const bold = files.filter((file) => file.endsWith('-700-normal.woff2'));
  const characters = text.replace(/[\p{L}\s]/gu, '');
  return cutFont({ scripts: [bold], licence: '' }, characters);
}
