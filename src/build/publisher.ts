import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { SiteBrand } from '../core/brand.ts';
import { packageRoot } from './package-root.ts';

const MODULE = 'virtual:publisher';
const STYLES = normalizePath(join(packageRoot, 'src/host/publisher.css'));

/** Serves the logo, sponsor and links, and keeps their styles from a brand that has none. */
export function publisherPlugin({ logo, sponsor, links, shareUrl }: SiteBrand): Plugin {
  const publisher = JSON.stringify({ logo, sponsor, links, shareUrl });
  const replaced = new Map([[`\0${MODULE}`, `export const publisher = ${publisher};`]]);
  if (!logo && !sponsor && links.length === 0) replaced.set(STYLES, '');
  return {
    name: 'tessera:publisher',
    enforce: 'pre',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => replaced.get(id) ?? null,
  };
}
