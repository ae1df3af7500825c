import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PGlite } from '@electric-sql/pglite';
import lockfile from 'proper-lockfile';
import { InputError } from '../../maker/game-folder.ts';
import { PARSERS, type Connection, type Engine } from './engine.ts';

/** A killed server's lock is given up after this long. */
const STALE_MS = 5000;

/** The first boot takes 900 MB that the process would never give back, so another makes the folder. */
export async function makeEmbedded(folder: string): Promise<void> {
  const staged = `${folder}.new`;
  const script = `const { PGlite } = require(process.argv[1]);
    PGlite.create(process.argv[2]).then((db) => db.close());`;
  const pglite = createRequire(import.meta.url).resolve('@electric-sql/pglite');
  rmSync(staged, { recursive: true, force: true });
  await promisify(execFile)(process.execPath, ['-e', script, pglite, staged]);
  renameSync(staged, folder);
}

/** Two processes on one folder would lose rows in silence. */
const lockFolder = (dataDir: string): Promise<() => Promise<void>> =>
  lockfile
    .lock(dataDir, {
      lockfilePath: join(dataDir, 'lock'),
      stale: STALE_MS,
      update: 1000,
      retries: { retries: STALE_MS / 250 + 6, factor: 1, minTimeout: 250 },
    })
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error;
      throw new InputError(
        `Another server is using ${dataDir}. Stop it first, or choose another DATA_DIR. ` +
          'To run several at once, set DATABASE_URL.',
      );
    });

export async function openEmbedded(dataDir: string): Promise<Engine> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) {
    writeFileSync(join(dataDir, '.gitignore'), '*\n');
    await makeEmbedded(folder);
  }
  const lite = await PGlite.create(folder, {
    parsers: PARSERS,
    startParams: [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'],
  });

  const query: Connection['query'] = async (text, values = []) => {
    const result =
      values.length > 0 ? await lite.query(text, values) : (await lite.exec(text)).at(-1);
    const command = /\w+/.exec(text)![0].toUpperCase();
    return { rows: result?.rows ?? [], rowCount: result?.affectedRows ?? 0, command };
  };

  // There is one connection, which callers get in turn.
  let free: Promise<void> = Promise.resolve();
  function connect(): Promise<Connection> {
    const turn = free;
    let release: () => void;
    free = new Promise((resolve) => (release = resolve));
    return turn.then(() => ({ query, release }));
  }

  return {
    kind: 'embedded',
    connect,
    async listen(channel, listener) {
      const { release } = await connect();
      await lite.listen(channel, listener).finally(release);
    },
    async end() {
      const { release } = await connect();
      await lite.close().finally(release);
      await unlock();
    },
  };
}
