// Builds the site as its next release might be, into the folder given: every chunk has a new name.
import { join } from 'node:path';
import { build, mergeConfig } from 'vite';
import { siteConfig } from '../../src/app/site.ts';
import { loadBrand } from '../../src/build/brand/load.ts';
import { loadWords } from '../../src/build/words/load.ts';

const [outDir, tagline] = process.argv.slice(2);
const dir = join(import.meta.dirname, '../..');
const brand = { ...(await loadBrand(dir)), tagline };
const config = await siteConfig({ dir, brand, words: await loadWords(dir, brand) });
const output = { chunkFileNames: 'assets/[name]-next-[hash].js' };
await build(
  mergeConfig(config, { logLevel: 'error', build: { outDir, rolldownOptions: { output } } }),
);
