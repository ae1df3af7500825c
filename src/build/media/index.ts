import type { Plugin } from 'vite';
import type { Brand } from '../brand/load.ts';
import { CARD, COVER, TEXTURE } from './files.ts';
import { gatherMedia, type Media } from './gather.ts';
import { manifestOf } from './manifest.ts';
import { escapeMarkup } from './markup.ts';

const MODULE = 'virtual:media';
const MANIFEST = 'manifest.webmanifest';

/** Emits the manifest, logos, icons and pictures, and serves `virtual:media`. */
export function mediaPlugin(brand: Brand, dir: string): Plugin {
  let gathering: Promise<Media> | undefined;
  const gathered = (): Promise<Media> => (gathering ??= gatherMedia(brand, dir));
  return {
    name: 'tessera:media',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const media = await gathered();
      const [texture, cover] = [TEXTURE, COVER].map((url) => {
        const { width, height, alt } = media[url]!;
        return { url, width, height, alt };
      });
      return `export const pictures = ${JSON.stringify({ texture, cover })};`;
    },
    async generateBundle() {
      const media = await gathered();
      const manifest = JSON.stringify(manifestOf(brand, media));
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: manifest });
      const logos = Object.values(brand.logos).filter((logo) => logo !== undefined);
      for (const [fileName, source] of new Map(
        logos.map((logo) => [logo.page.url, logo.contents]),
      )) {
        this.emitFile({ type: 'asset', fileName, source });
      }
      for (const [fileName, { contents }] of Object.entries(media)) {
        this.emitFile({ type: 'asset', fileName, source: contents });
      }
    },
  };
}

/** There is no `og:url`: a card built from one would drop a friend link's fragment. */
export function headTags({ name, tagline, url }: Brand): string {
  const folder = url.replace(/\/index\.html$/, '/').replace(/[^/]$/, '$&/');
  const meta = (attribute: string, content: string): string =>
    `<meta ${attribute} content="${escapeMarkup(content)}">`;
  return [
    meta('name="description"', tagline),
    meta('property="og:title"', name),
    meta('property="og:description"', tagline),
    meta('property="og:image"', folder + CARD),
    meta('name="twitter:card"', 'summary_large_image'),
    '<link rel="icon" href="icons/favicon.svg">',
    '<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">',
    `<link rel="manifest" href="${MANIFEST}">`,
  ].join('');
}
