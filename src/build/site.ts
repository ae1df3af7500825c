import { join } from 'node:path';
import type { InlineConfig, Plugin } from 'vite';
import type { Brand } from './brand/load.ts';
import { copyPlugin } from './copy.ts';
import { creditsPlugin } from './credits.ts';
import type { GameWords } from '../maker/game-folder.ts';
import { gameModulesPlugin } from './game-modules.ts';
import { mediaPlugin } from './media/index.ts';
import { openerPlugin } from './opener.ts';
import { packageRoot } from './package-root.ts';
import { pagePlugin } from './page.ts';
import { preloadPlugin } from './preload.ts';
import { serviceWorkerPlugins } from './service-worker.ts';
import { shelfPlugin } from './shelf.ts';
import { fontsPlugin } from './theme/fonts.ts';

export interface Game {
  dir: string;
  brand: Brand;
  words: GameWords;
}

/** What the source needs in order to run at all: in the page, a worker or a unit test. */
export const sourcePlugins = ({ brand, words }: Game): Plugin[] => [
  gameModulesPlugin(brand, words),
  copyPlugin(brand),
  shelfPlugin(brand),
  openerPlugin(words, brand),
];

/** The Vite configuration that builds a game folder's site. */
export async function siteConfig(game: Game): Promise<InlineConfig> {
  const { dir, brand } = game;
  const [planCaches, writeServiceWorker] = serviceWorkerPlugins(brand.id, dir);
  return {
    configFile: false,
    root: packageRoot,
    base: './',
    publicDir: join(dir, 'public'),
    plugins: [
      ...sourcePlugins(game),
      fontsPlugin(brand, dir),
      mediaPlugin(brand, dir),
      preloadPlugin(),
      planCaches,
      pagePlugin(brand, dir),
      creditsPlugin(),
      writeServiceWorker,
    ],
    worker: { format: 'es', plugins: () => sourcePlugins(game) },
    build: {
      outDir: join(dir, 'dist'),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      license: { fileName: 'code-licenses.md' },
      rolldownOptions: {
        input: { entry: join(packageRoot, 'index.html') },
        // Beside the page, so that its relative addresses still hold once it is inlined.
        output: { entryFileNames: 'entry-[hash].js' },
      },
    },
  };
}
