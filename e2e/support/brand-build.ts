import { build, mergeConfig } from 'vite';
import { siteConfig } from '../../src/app/site.ts';
import { loadBrand } from '../../src/build/brand/load.ts';
import { loadWords } from '../../src/build/words/load.ts';
import { SUB_PATH, test } from './fixtures.ts';

/** Builds the game in `dir` with some of its brand changed, and serves it in place of the site. */
export async function serveBuild(site, dir, changes, plugins = []) {
  const outDir = test.info().outputPath('dist');
  const brand = { ...(await loadBrand(dir)), ...changes };
  const config = await siteConfig({ dir, brand, words: await loadWords(dir, brand) });
  await build(mergeConfig(config, { logLevel: 'silent', plugins, build: { outDir } }));
  site.mounts[SUB_PATH] = outDir;
  return outDir;
}
