import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { SiteBrand } from '../core/brand.ts';
import { packageRoot } from './package-root.ts';

const STYLES = normalizePath(join(packageRoot, 'src/host/publisher.css'));

/** Keeps the styles of a logo, a sponsor and links out of the first page of a brand with none. */
export function publisherPlugin({ logo, sponsor, links }: SiteBrand): Plugin {
  const isPlain = !logo && !sponsor && links.length === 0;
  return {
    name: 'tessera:publisher',
    enforce: 'pre',
    load: (id) => (isPlain && id === STYLES ? '' : null),
  };
}
