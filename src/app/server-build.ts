import { appendFileSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, mergeConfig } from 'vite';
import { packageRoot } from '../build/package-root.ts';
import { serverPackages, serverPackagesFolder } from '../build/server-packages.ts';
import { offensiveTermsPlugin } from '../build/words/offensive.ts';
import { siteConfig, sourcePlugins, type GameFolder } from './site.ts';

// Node only: builds a game's server from the same source, brand and words as its page.

const COMPRESSIBLE = /\.(html|js|css|json|txt|svg|webmanifest|bin)$/;

function compressAll(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (COMPRESSIBLE.test(name))
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
}

/** `outDir` gets `main.js`, `start.js` and `site/`. `workerEnding` is added to the service worker. */
export async function writeServer(
  folder: GameFolder,
  outDir: string,
  workerEnding = '',
): Promise<void> {
  const game = { ...folder, isOnline: true };
  const entry = (name: string): string => join(packageRoot, 'src/server', name);
  await build({
    configFile: false,
    root: packageRoot,
    publicDir: false,
    logLevel: 'silent',
    plugins: [
      ...sourcePlugins(game),
      offensiveTermsPlugin(game.brand.language, game.brand.offensive),
    ],
    ssr: { noExternal: true, external: Object.keys(serverPackages()) },
    build: {
      ssr: true,
      outDir,
      emptyOutDir: true,
      target: 'node20',
      rolldownOptions: { input: { main: entry('main.ts'), start: entry('start.ts') } },
    },
  });
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }\n');
  symlinkSync(serverPackagesFolder()!, join(outDir, 'node_modules'), 'junction');
  const site = join(outDir, 'site');
  const own = { logLevel: 'silent', build: { outDir: site } };
  await build(mergeConfig(await siteConfig(game), own));
  appendFileSync(join(site, 'sw.js'), workerEnding);
  compressAll(site);
}
