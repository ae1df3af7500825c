// Writes lib/: the command, the package's entries and their types. npm runs it as `prepare`.
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ts from 'typescript';
import { build, type InlineConfig, type Plugin } from 'vite';
import { loadBrand } from '../src/build/brand/load.ts';
import { packageRoot } from '../src/build/package-root.ts';
import { loadWords } from '../src/build/words/load.ts';
import { readFrozenPlan } from '../src/build/words/settle.ts';
import type { Schedule } from '../src/core/schedule.ts';
import { siteSchedule } from '../src/maker/schedule/plan.ts';

const lib = join(packageRoot, 'lib');
const source = join(packageRoot, 'src');
const entries = readdirSync(join(source, 'package'))
  .filter((name) => name.endsWith('.ts'))
  .map((name) => join(source, 'package', name));

/** The committed schedule if there is one, so that a half-made edit cannot stop `npm install`. */
async function rootSchedule(): Promise<Schedule> {
  const frozen = await readFrozenPlan(packageRoot);
  if (frozen) return siteSchedule(frozen, []);
  return (await loadWords(packageRoot, await loadBrand(packageRoot))).schedule;
}

function scheduleModule(schedule: Schedule): Plugin {
  const id = 'virtual:schedule';
  return {
    name: id,
    resolveId: (wanted) => (wanted === id ? `\0${id}` : undefined),
    load: (wanted) =>
      wanted === `\0${id}` ? `export const schedule = ${JSON.stringify(schedule)};` : undefined,
  };
}

async function bundle(options: InlineConfig['build'], plugins: Plugin[] = []): Promise<void> {
  await build({
    root: packageRoot,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins,
    build: { outDir: lib, emptyOutDir: false, minify: false, target: 'es2023', ...options },
  });
}

function writeTypes(): void {
  const { config } = ts.readConfigFile(join(packageRoot, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, packageRoot);
  const program = ts.createProgram([...entries, join(source, 'virtual.d.ts')], {
    ...options,
    types: [],
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: source,
    outDir: join(lib, 'types'),
  });
  const { diagnostics } = program.emit(undefined, (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    // `nodenext` finds a declaration by the name of its JavaScript.
    writeFileSync(path, text.replace(/(["']\.\.?\/[^"']*)\.ts(?=["'])/g, '$1.js'));
  });
  const [fault] = diagnostics;
  if (fault) throw new Error(ts.flattenDiagnosticMessageText(fault.messageText, '\n'));
}

rmSync(lib, { recursive: true, force: true });

// The command leaves its dependencies to npm.
await bundle({
  ssr: true,
  rolldownOptions: {
    input: { cli: join(source, 'cli/main.ts') },
    output: { chunkFileNames: 'cli/[name].js' },
  },
});
chmodSync(join(lib, 'cli.js'), 0o755);

// Each entry is one file with no imports, so a browser can load it as it is.
const plugins = [scheduleModule(await rootSchedule())];
for (const entry of entries) {
  await bundle({ lib: { entry, formats: ['es'], fileName: basename(entry, '.ts') } }, plugins);
}
writeTypes();
