import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { packageRoot } from '../../build/package-root.ts';
import { serverPackages, serverPackagesFolder } from '../../build/server-packages.ts';
import { InputError } from '../../maker/game-folder.ts';
import type { Database } from '../../server/database/database.ts';
import { isPreview, readSettings } from '../../server/settings.ts';
import type { RunningServer } from '../../server/start.ts';
import { drainOnSignal } from '../../server/stop-signals.ts';
import type { Context } from '../context.ts';
import { installer } from '../installer.ts';
import { rebuildOnEdit, sourcesOf, TAKE_OVER } from '../watch.ts';
import { count, describeUntranslated } from '../wording.ts';
import { discard, discardOnExit, writeFiles } from '../write-files.ts';

// The bundler and the word lists are imported only by the process that builds, since the one that
// serves would keep their memory for good.

const LOGOS = 'logos.json';

function installPackages({ print }: Context): void {
  if (serverPackagesFolder()) return;
  print('Installing the server’s packages, once…');
  const wanted = Object.entries(serverPackages()).map(([name, range]) => `"${name}@${range}"`);
  const command = ['npm install --include=dev --no-audit --no-fund', ...(installer ? wanted : [])];
  const cwd = installer ?? packageRoot;
  spawnSync(command.join(' '), { cwd, shell: true, stdio: 'inherit' });
  if (!serverPackagesFolder())
    throw new InputError(`They could not be installed. In ${cwd}, run:\n  ${command.join(' ')}`);
}

/** Like `build`, it fixes the schedule, unless it is only a preview. */
export async function buildServer(
  context: Context,
  dir: string,
  { preview = false }: { preview?: boolean },
): Promise<void> {
  const outDir = resolve(context.dir, dir);
  if (existsSync(outDir) && readdirSync(outDir).length > 0 && !existsSync(join(outDir, 'start.js')))
    throw new InputError(
      `${dir} holds other files, which a build would remove. Name a new folder.`,
    );
  const game = await (await import('../game.ts')).openGame(context);
  const { prepareRelease, prepareDraft } = await import('../release.ts');
  const { lists, plan, texts } = preview
    ? prepareDraft(game)
    : prepareRelease(context, game, false);
  const words = await (
    await import('../../build/words/load.ts')
  ).gameWords(lists, plan, game.brand);
  installPackages(context);
  const { writeServer } = await import('../../app/server-build.ts');
  await writeServer(
    { dir: context.dir, brand: game.brand, words },
    outDir,
    preview ? TAKE_OVER : '',
  );
  const logos = Object.values(game.brand.logoPaths).filter((path) => path !== undefined);
  if (preview) writeFiles(outDir, new Map([[LOGOS, JSON.stringify(logos)]]));
  writeFiles(context.dir, texts);
  for (const name of texts.keys()) context.print(`${name} has changed: commit it.`);
  const { untranslated } = await import('../../build/brand/untranslated.ts');
  for (const line of describeUntranslated(untranslated(game.brand, true), 'translate --server'))
    context.print(line);
  if (!preview) context.print(`Built ${game.brand.name}’s server.`);
}

async function buildApart(context: Context, outDir: string, preview: boolean): Promise<void> {
  const command = [...process.execArgv, process.argv[1]!, 'server', 'build', outDir];
  const options = { cwd: context.dir, env: context.env };
  try {
    const args = preview ? [...command, '--preview'] : command;
    const { stdout } = await promisify(execFile)(process.execPath, args, options);
    if (stdout) context.print(stdout.trimEnd());
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    throw new InputError((stderr || message).replace(/^error: /, '').trimEnd());
  }
}

export async function runServer(context: Context): Promise<void> {
  const { dir, print } = context;
  const preview = isPreview(readSettings(context.env, dir));
  installPackages(context);
  const root = mkdtempSync(join(tmpdir(), 'tessera-'));
  discardOnExit(root);
  let running: (RunningServer & { folder: string }) | undefined;

  async function rebuild(): Promise<void> {
    const folder = mkdtempSync(join(root, 'server-'));
    await buildApart(context, folder, preview);
    const built: typeof import('../../server/start.ts') = await import(
      /* @vite-ignore */ pathToFileURL(join(folder, 'start.js')).href
    );
    const env = { ...context.env, ...(running && { PORT: new URL(running.url).port }) };
    await running?.stop();
    if (running) discard(running.folder);
    running = {
      ...(await built.startServer({ env, dir, print, site: join(folder, 'site') })),
      folder,
    };
  }

  const sources = (): string =>
    sourcesOf(dir, JSON.parse(readFileSync(join(running!.folder, LOGOS), 'utf8')));
  print('Building…');
  await rebuild();
  drainOnSignal(() => running!.stop());
  const built = preview ? sources() : '';
  print(`Serving at ${running!.url}`);
  if (!preview) return;
  print('Edits are rebuilt as you save. Ctrl+C stops.');
  await rebuildOnEdit(context, sources, built, rebuild);
}

async function onDatabase(
  context: Context,
  work: (
    db: Database,
    backups: typeof import('../../server/database/backup.ts'),
  ) => Promise<number>,
): Promise<string> {
  const settings = readSettings(context.env, context.dir);
  installPackages(context);
  const db = await (await import('../../server/database/database.ts')).openDatabase(settings);
  const rows = work(db, await import('../../server/database/backup.ts'));
  return count(await rows.finally(db.close), 'row');
}

export async function backUp(context: Context, file: string): Promise<void> {
  const rows = await onDatabase(context, (db, { writeBackup }) =>
    writeBackup(db, resolve(context.dir, file)),
  );
  context.print(`Wrote ${rows} to ${file}. It holds the server’s secrets, so keep it private.`);
}

export async function restore(context: Context, file: string): Promise<void> {
  const rows = await onDatabase(context, (db, { restoreBackup }) =>
    restoreBackup(db, resolve(context.dir, file)),
  );
  context.print(`Restored ${rows} from ${file}.`);
}
