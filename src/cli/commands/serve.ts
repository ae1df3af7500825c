import { appendFileSync, existsSync, mkdtempSync, readdirSync, statSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { preview } from 'vite';
import { listsOf, refuseFaults } from '../../build/words/lists.ts';
import { settle } from '../../build/words/settle.ts';
import { localDay } from '../../core/calendar.ts';
import { InputError } from '../../maker/game-folder.ts';
import type { Context } from '../context.ts';
import { plainMessage } from '../failure.ts';
import { openGame } from '../game.ts';
import { writeSite } from '../site.ts';
import { discard, discardOnExit, stagingPath, writeFiles } from '../write-files.ts';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 4173;
const POLL_MS = 400;
const NOT_SOURCES = /^(\.|node_modules$|dist$|lib$|test-results$)/;
const MAX_DEPTH = 8;

/** Players are asked before a new version takes over. Whoever is editing wants it at once. */
const TAKE_OVER = `
if (self.registration.active) {
  self.addEventListener('install', () => self.skipWaiting());
  self.addEventListener('activate', async () => {
    for (const page of await self.clients.matchAll()) page.navigate(page.url.split('#')[0]);
  });
}`;

/**
 * The size and time of every file that a build may read. Polling this sees what file watchers
 * miss: editors that save by renaming, new folders, network drives.
 */
function fingerprint(path: string, depth = 0): string {
  try {
    const facts = statSync(path);
    if (!facts.isDirectory()) return `${path} ${facts.size} ${facts.mtimeMs}\n`;
    const names =
      depth < MAX_DEPTH ? readdirSync(path).filter((name) => !NOT_SOURCES.test(name)) : [];
    return names.map((name) => fingerprint(join(path, name), depth + 1)).join('');
  } catch {
    return '';
  }
}

/** What the build reads: a log or a download beside these starts no rebuild. */
function sourcesOf(dir: string, logos: string[]): string {
  const isSource = (name: string): boolean =>
    /^(words|languages|public|fonts|src|index\.html|(brand|media)\.json)$|\.(woff2?|[ot]tf|png|svg)$/.test(
      name,
    );
  const names = existsSync(dir) ? readdirSync(dir).filter(isSource) : [];
  return [...new Set([...names, ...logos])].map((name) => fingerprint(resolve(dir, name))).join('');
}

function portOf(given: string | undefined): number | undefined {
  if (!given) return undefined;
  if (/^\d+$/.test(given) && Number(given) < 65_536) return Number(given);
  throw new InputError(`The port must be a number from 0 to 65535, not "${given}".`);
}

async function listen(root: string, port: number | undefined): Promise<string> {
  const server = await preview({
    root,
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    build: { outDir: 'site' },
    preview: { host: HOST, port: port ?? DEFAULT_PORT, strictPort: port !== undefined },
  }).catch((error: Error) => {
    if (!error.message.includes('in use')) throw error;
    throw new InputError(`Port ${port} is in use. Choose another with --port or PORT.`);
  });
  return `http://${HOST}:${(server.httpServer.address() as AddressInfo).port}/`;
}

/** Builds outside the game folder, so a draft stays a draft and `dist/` stays as it was. */
export async function serveGame(context: Context, options: { port?: string }): Promise<void> {
  const port = portOf(options.port ?? context.env.PORT);
  const root = mkdtempSync(join(tmpdir(), 'tessera-'));
  discardOnExit(root);

  let logos: string[] = [];
  async function rebuild(): Promise<void> {
    const game = await openGame({ ...context, today: localDay(new Date()) });
    logos = Object.values(game.brand.logoPaths).filter((path) => path !== undefined);
    refuseFaults(game.files);
    const lists = listsOf(game.files);
    const staged = stagingPath(join(root, 'site'));
    try {
      await writeSite(context.dir, game, { lists, ...settle(lists, game) }, staged);
      appendFileSync(join(staged, 'sw.js'), TAKE_OVER);
      writeFiles(root, new Map(), ['site']);
    } finally {
      discard(staged);
    }
  }

  let built = sourcesOf(context.dir, logos);
  context.print('Building…');
  await rebuild();
  context.print(
    `Serving at ${await listen(root, port)}\nEdits are rebuilt as you save. Ctrl+C stops.`,
  );
  for (;;) {
    await sleep(POLL_MS);
    const sources = sourcesOf(context.dir, logos);
    if (sources === built) continue;
    built = sources;
    await rebuild().then(
      () => context.print('Rebuilt. Reload the page to see it.'),
      (error) => context.print(`Not rebuilt: ${plainMessage(error)}`),
    );
  }
}
