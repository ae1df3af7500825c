import type { Brand } from '../../brand/load.ts';
import type { Files } from '../../theme/cache.ts';
import { charactersFor, cutFont } from '../../theme/font-subsets.ts';
import { fontSources } from '../../theme/fonts.ts';
import { CARD, COVER, SCREENSHOTS, TEXTURE } from '../files.ts';
import { renderCard } from './card.ts';
import { emojiCuts } from './emoji.ts';
import { renderIcons } from './icons.ts';
import { typesetter } from './lettering.ts';
import { renderCover, renderTexture } from './pictures.ts';
import { renderScreenshot } from './screenshots.ts';

/** Every file that `media.json` lists, in the brand's colours, name and fonts. */
export async function renderMedia(brand: Brand, dir: string): Promise<Files> {
  const sources = fontSources(brand, dir);
  const displayCuts = await cutFont(sources.display, charactersFor('display', brand));
  const display = typesetter([...displayCuts, ...(await emojiCuts(brand.name))], 700);
  const text = typesetter(await cutFont(sources.text, charactersFor('text', brand)), 500);
  // Started together, so that one is encoded while the next is laid.
  const [cover, texture, card, icons, narrow, wide] = await Promise.all([
    renderCover(brand),
    renderTexture(brand.colors),
    renderCard(brand, { display, text }),
    renderIcons(brand, display),
    renderScreenshot(brand, display, SCREENSHOTS.narrow),
    renderScreenshot(brand, display, SCREENSHOTS.wide),
  ]);
  return {
    [TEXTURE]: texture,
    [COVER]: cover,
    [CARD]: card,
    ...icons,
    [SCREENSHOTS.narrow.file]: narrow,
    [SCREENSHOTS.wide.file]: wide,
  };
}
