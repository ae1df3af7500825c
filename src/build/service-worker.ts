import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { BUILD_TARGET } from './browsers.ts';
import { customFiles } from './custom-files.ts';
import { packageRoot } from './package-root.ts';

type Bundle = Rolldown.OutputBundle;

/** The ways into the later features. What only they reach is not part of the first visit. */
const LATER_MODULES = [
  /\/src\/games\/word\/(coach|archive|packs|race|online(?!\/send-left))\//,
  /\/src\/features\/(circle\/|shelf\/|shop\/|account\/index)/,
  /\/src\/app\/looks/,
  /\/src\/app\/wiring\/(history|rooms|sync)/,
];
const LATER_FILES = /^assets\/definitions-/;
/** Kept once a page has asked for them, and never fetched ahead. */
const ASKED_FILES = /^assets\/letters-/;
/** Downloaded at a player's word, into a cache of the game's own. */
const MODEL_FILES = /^assets\/guesser-.*\.bin$/;
const FIRST_PICTURES =
  /^(pictures\/(texture|cover)|icons\/favicon|assets\/logo-|manifest\.webmanifest)/;

function firstVisitFiles(bundle: Bundle): Set<string> {
  const files = new Set<string>();
  const visit = (name: string): void => {
    const chunk = bundle[name];
    if (chunk?.type !== 'chunk' || files.has(name)) return;
    if (LATER_MODULES.some((later) => later.test(chunk.facadeModuleId ?? ''))) return;
    const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
    for (const file of [name, ...importedCss, ...importedAssets]) files.add(file);
    [...chunk.imports, ...chunk.dynamicImports].forEach(visit);
  };
  for (const [name, file] of Object.entries(bundle)) {
    if (file.type === 'chunk' && file.isEntry) visit(name);
    if (FIRST_PICTURES.test(name) || /^assets\/(schedule|dictionary)-|\.woff2$/.test(name))
      files.add(name);
  }
  return files;
}

/** The files of the first visit and of the later features, by the bundle's own import graph. */
export function planCaches(bundle: Bundle): (file: string) => 'first' | 'later' | 'asked' | null {
  const first = firstVisitFiles(bundle);
  return (file) => {
    if (MODEL_FILES.test(file)) return null;
    if (ASKED_FILES.test(file)) return 'asked';
    if (first.has(file) && !LATER_FILES.test(file)) return 'first';
    return file.startsWith('assets/') || file === 'credits.txt' ? 'later' : null;
  };
}

/** Some hosts trim a file's last newline. Latin-1 has one character to a byte. */
const leastSize = (content: string | Uint8Array): number =>
  Buffer.from(content).toString('latin1').trimEnd().length;

async function bundleWorker(plugins: Plugin[], isOnline: boolean): Promise<string> {
  const entry = join(packageRoot, 'src/app/service-worker/index.ts');
  const [{ output }] = (await build({
    configFile: false,
    root: packageRoot,
    logLevel: 'warn',
    plugins,
    // Leaves out Workbox's logging.
    define: { 'process.env.NODE_ENV': '"production"', 'SITE.isOnline': String(isOnline) },
    build: {
      write: false,
      target: BUILD_TARGET,
      lib: { entry, formats: ['iife'], name: 'worker' },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** Writes `sw.js`. Two hooks: the plan needs the entry chunk, which the page then swallows. */
export function serviceWorkerPlugins(
  id: string,
  dir: string,
  workerPlugins: Plugin[],
  isOnline = false,
): [plan: Plugin, write: Plugin] {
  let worker: string;
  let groupOf: ReturnType<typeof planCaches>;
  const plan: Plugin = {
    name: 'tessera:cache-plan',
    enforce: 'post',
    buildStart: async () => void (worker = await bundleWorker(workerPlugins, isOnline)),
    generateBundle: { order: 'post', handler: (_, bundle) => void (groupOf = planCaches(bundle)) },
  };
  const write: Plugin = {
    name: 'tessera:service-worker',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const hash = createHash('sha256');
        const names = Object.keys(bundle).sort();
        const sizes: Record<string, number> = {};
        for (const name of names) {
          const file = bundle[name]!;
          const content = file.type === 'chunk' ? file.code : file.source;
          hash.update(content);
          if (name.startsWith('assets/')) sizes[name] = leastSize(content);
        }
        const filesOf = (group: string): [string, number][] =>
          names.filter((name) => groupOf(name) === group).map((name) => [name, sizes[name] ?? 0]);
        const custom = customFiles(dir);
        for (const name of custom) hash.update(readFileSync(join(dir, 'public', name)));
        const page = String((bundle['index.html'] as Rolldown.OutputAsset).source);
        const facts = {
          id,
          pageStamp: /sha256-[^']+/.exec(page)![0],
          hash: hash.digest('hex').slice(0, 12),
          first: Object.fromEntries([...filesOf('first'), ...custom.map((name) => [name, 0])]),
          later: Object.fromEntries(filesOf('later')),
          asked: Object.fromEntries(filesOf('asked')),
        };
        const source = `const BUILD=${JSON.stringify(facts)};${worker}`;
        this.emitFile({ type: 'asset', fileName: 'sw.js', source });
      },
    },
  };
  return [plan, write];
}
