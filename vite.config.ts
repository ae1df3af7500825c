import { defineConfig } from 'vitest/config';
import { siteConfig, sourcePlugins } from './src/app/site.ts';
import { loadBrand } from './src/build/brand/load.ts';
import { loadWords } from './src/build/words/load.ts';

// The repository's root is a game folder like any other.
export default defineConfig(async ({ mode }) => {
  const dir = import.meta.dirname;
  const brand = await loadBrand(dir);
  const game = { dir, brand, words: await loadWords(dir, brand) };
  if (mode !== 'test') return siteConfig(game);
  return {
    plugins: sourcePlugins({ ...game, isOnline: true }),
    test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, maxWorkers: 2 },
  };
});
