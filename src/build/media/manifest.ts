import { fixedTokens } from '../../maker/theme/tokens.ts';
import type { Brand } from '../brand/load.ts';
import { withBrandWords } from '../copy.ts';
import english from './copy/shortcuts.json' with { type: 'json' };
import { SCREENSHOTS } from './files.ts';
import type { Media } from './gather.ts';

/** The web app manifest. Its addresses are relative, so one build serves from any sub-path. */
export function manifestOf(brand: Brand, media: Media): object {
  const image = (src: string, type: string): object => ({
    src,
    sizes: `${media[src]!.width}x${media[src]!.height}`,
    type,
  });
  const shortcuts = Object.entries(english).filter(
    ([route]) => route !== 'create' || brand.features.create,
  );
  // Such an address is for a host with no folder index.
  const page = brand.url.endsWith('/index.html') ? './index.html' : './';
  return {
    // An id is resolved against the origin, so each game on one needs its own.
    id: brand.id,
    name: brand.name,
    short_name: brand.name,
    description: brand.tagline,
    lang: brand.language.code,
    start_url: page,
    scope: './',
    display: 'standalone',
    background_color: brand.colors.light.ground,
    theme_color: fixedTokens(brand.colors)['band-today'],
    categories: ['games', 'education'],
    icons: [
      image('icons/icon-192.png', 'image/png'),
      image('icons/icon-512.png', 'image/png'),
      { ...image('icons/maskable-512.png', 'image/png'), purpose: 'maskable' },
    ],
    screenshots: Object.entries(SCREENSHOTS).map(([shape, { file }]) => ({
      ...image(file, 'image/webp'),
      form_factor: shape,
      label: media[file]!.alt,
    })),
    shortcuts: shortcuts.map(([route, name]) => ({
      name: withBrandWords(brand.copy[`shortcuts.${route}`] ?? name, brand),
      url: `${page}#/${route}`,
      icons: [image('icons/icon-192.png', 'image/png')],
    })),
  };
}
