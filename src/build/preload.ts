import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { packageRoot } from './package-root.ts';

/** A friend link is often a first visit, so its screen's files are fetched side by side. */
const COLD_ARRIVALS = /\/friend-/;

/** Makes lazy loading cost the first load as little as it can. */
export const preloadPlugin = (): Plugin => ({
  name: 'tessera:preload',
  enforce: 'pre',
  config: () => ({
    build: {
      modulePreload: {
        polyfill: false,
        resolveDependencies(chunk, files, { hostId }) {
          const isEntry = (file: string): boolean => /^(assets\/)?entry-/.test(file);
          if (isEntry(hostId) && !COLD_ARRIVALS.test(chunk)) return [];
          // The entry is in the page already.
          return files.filter((file) => !isEntry(file));
        },
      },
    },
  }),
  load: {
    filter: { id: /vite\/preload-helper\.js$/ },
    async handler() {
      const source = readFileSync(join(packageRoot, 'src/app/preload.ts'), 'utf8');
      return (await transformWithOxc(source, 'preload.ts')).code;
    },
  },
});
