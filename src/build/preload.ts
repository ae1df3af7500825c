import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { packageRoot } from './package-root.ts';

/** Makes lazy loading cost the first load as little as it can. */
export const preloadPlugin = (): Plugin => ({
  name: 'tessera:preload',
  enforce: 'pre',
  config: () => ({
    build: {
      modulePreload: {
        polyfill: false,
        resolveDependencies(_, files) {
          const isEntry = (file: string): boolean => /^(assets\/)?entry-/.test(file);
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
