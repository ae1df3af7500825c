import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';

/** Debian's PostgreSQL programs, where they are installed. */
export const postgresPrograms: string | undefined = (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
  .map((version) => join(DEBIAN, version, 'bin'))
  .findLast((folder) => existsSync(join(folder, 'initdb')));

export interface ScratchPostgres {
  /** The address of a new, empty database. As on a hosted one, its owner is no superuser. */
  newDatabase(): Promise<string>;
  /** Gives it log files to reuse, as any cluster has after its first few minutes under load. */
  runIn(): Promise<void>;
  /** Ends it as a crash would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  pid(): number;
  remove(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function runner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A cluster of its own in a scratch folder, on loopback. */
export async function startPostgres({ syncsToDisk = false } = {}): Promise<ScratchPostgres> {
  const folder = mkdtempSync(join(tmpdir(), 'tessera-pg-'));
  const user = runner();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: 'ignore' } as const;
  const setUp = [
    '-D',
    folder,
    '-U',
    'admin',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--locale=C',
    '--no-sync',
  ];
  await once(spawn(join(postgresPrograms!, 'initdb'), setUp, options), 'exit');
  const port = await freePort();
  const urlOf = (role: string, name: string): string =>
    `postgres://${role}@127.0.0.1:${port}/${name}`;
  let child: ChildProcess;
  let databases = 0;

  async function run(statement: string): Promise<void> {
    const client = new pg.Client(urlOf('admin', 'postgres'));
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  async function start(): Promise<void> {
    const flags = ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
    child = spawn(
      join(postgresPrograms!, 'postgres'),
      syncsToDisk ? flags : [...flags, '-F'],
      options,
    );
    while (
      !(await run('select 1').then(
        () => true,
        () => false,
      ))
    ) {
      if (child.exitCode !== null) throw new Error('PostgreSQL did not start.');
      await sleep(50);
    }
  }

  // SIGQUIT has every process quit at once, with no checkpoint, so the next start is a recovery.
  const quit = (): boolean => child.kill('SIGQUIT');
  const crash = async (): Promise<void> => void (quit() && (await once(child, 'exit')));

  await start();
  process.on('exit', quit);
  await run('create role game login createrole');
  return {
    async newDatabase() {
      const name = `game${(databases += 1)}`;
      await run(`create database ${name} owner game`);
      return urlOf('game', name);
    },
    async runIn() {
      for (let files = 0; files < 16; files++)
        await run("select pg_logical_emit_message(false, '', ''), pg_switch_wal()");
      await run('checkpoint');
    },
    crash,
    start,
    pid: () => child.pid!,
    async remove() {
      process.off('exit', quit);
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
