import { join } from 'node:path';
import type { InlineConfig, Plugin } from 'vite';
import type { Brand } from '../build/brand/load.ts';
import { BUILD_TARGET } from '../build/browsers.ts';
import { copyPlugin } from '../build/copy.ts';
import { creditsPlugins } from '../build/credits.ts';
import { engineChunkPlugin } from '../build/engine-chunk.ts';
import { gameModulesPlugin } from '../build/game-modules.ts';
import { firstPageMarkup } from '../build/markup.ts';
import { mediaPlugin } from '../build/media/index.ts';
import { packageRoot } from '../build/package-root.ts';
import { pagePlugin } from '../build/page.ts';
import { preloadPlugin } from '../build/preload.ts';
import { publisherPlugin } from '../build/publisher.ts';
import { serviceWorkerPlugins } from '../build/service-worker.ts';
import { shelfPlugin } from '../build/shelf.ts';
import { fontsPlugin } from '../build/theme/fonts.ts';
import { offensiveTermsPlugin } from '../build/words/offensive.ts';
import { earlyCopyPlugin } from '../games/word/build/early-copy.ts';
import { openerPlugin } from '../games/word/build/openings.ts';
import type { GameWords } from '../maker/game-folder.ts';

// Node only: wires the build's plugins and the word game's into one configuration.

export interface GameFolder {
  dir: string;
  brand: Brand;
  words: GameWords;
  /** The site will be served by the game's own server. */
  isOnline?: boolean;
}

/** What the source needs in order to run at all: in the page, a worker or a unit test. */
export const sourcePlugins = ({ brand, words, isOnline = false }: GameFolder): Plugin[] => [
  gameModulesPlugin(brand, words, isOnline),
  copyPlugin(brand),
  earlyCopyPlugin(brand),
  shelfPlugin(brand),
  publisherPlugin(brand),
  openerPlugin(words, brand),
];

/** The Vite configuration that builds a game folder's site. */
export async function siteConfig(game: GameFolder): Promise<InlineConfig> {
  const { dir, brand } = game;
  const [findPackages, writeCredits] = creditsPlugins();
  const [planCaches, writeServiceWorker] = serviceWorkerPlugins(
    brand.id,
    dir,
    [findPackages],
    game.isOnline,
  );
  return {
    configFile: false,
    root: packageRoot,
    base: './',
    publicDir: join(dir, 'public'),
    plugins: [
      ...sourcePlugins(game),
      offensiveTermsPlugin(brand.language, brand.offensive),
      fontsPlugin(brand, dir),
      mediaPlugin(brand, dir),
      preloadPlugin(),
      engineChunkPlugin(),
      planCaches,
      pagePlugin(brand, dir, await firstPageMarkup(sourcePlugins(game))),
      findPackages,
      writeCredits,
      writeServiceWorker,
    ],
    worker: { format: 'es', plugins: () => [...sourcePlugins(game), findPackages] },
    build: {
      target: BUILD_TARGET,
      outDir: join(dir, 'dist'),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: {
        input: { entry: join(packageRoot, 'index.html') },
        // Beside the page, so that its relative addresses still hold once it is inlined.
        output: { entryFileNames: 'entry-[hash].js' },
      },
    },
  };
}
