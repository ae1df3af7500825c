import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { siteConfig, sourcePlugins } from './src/app/site.ts';
import { loadBrand } from './src/build/brand/load.ts';
import { loadWords } from './src/build/words/load.ts';

/** These tests replace globals or modules. The rest share a process, to load the source once. */
const REPLACES_GLOBALS = [
  'test/store/*.test.ts',
  'test/games/word/format-0.test.ts',
  'test/server/ranked-brand.test.ts',
  'test/server/sync-model.test.ts',
];

// The repository's root is a game folder like any other.
export default defineConfig(async ({ mode }): Promise<ViteUserConfig> => {
  const dir = import.meta.dirname;
  const brand = await loadBrand(dir);
  const game = { dir, brand, words: await loadWords(dir, brand) };
  if (mode !== 'test') return siteConfig(game);
  return {
    plugins: sourcePlugins({ ...game, isOnline: true }),
    test: {
      testTimeout: 60_000,
      maxWorkers: 2,
      projects: [
        { extends: true, test: { name: 'isolated', include: REPLACES_GLOBALS } },
        {
          extends: true,
          test: {
            name: 'shared',
            include: ['test/**/*.test.ts'],
            exclude: REPLACES_GLOBALS,
            isolate: false,
          },
        },
      ],
    },
  };
});
