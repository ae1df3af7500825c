import { appendFileSync, mkdtempSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { localDay } from '../../core/calendar.ts';
import { InputError } from '../../maker/game-folder.ts';
import type { Context } from '../context.ts';
import { openGame } from '../game.ts';
import { prepareDraft } from '../release.ts';
import { writeSite } from '../site.ts';
import { rebuildOnEdit, sourcesOf, TAKE_OVER } from '../watch.ts';
import { discard, discardOnExit, stagingPath, writeFiles } from '../write-files.ts';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 4173;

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
    const draft = prepareDraft(game);
    const staged = stagingPath(join(root, 'site'));
    try {
      await writeSite(context.dir, game, draft, staged);
      appendFileSync(join(staged, 'sw.js'), TAKE_OVER);
      writeFiles(root, new Map(), ['site']);
    } finally {
      discard(staged);
    }
  }

  const built = sourcesOf(context.dir, logos);
  context.print('Building…');
  await rebuild();
  context.print(
    `Serving at ${await listen(root, port)}\nEdits are rebuilt as you save. Ctrl+C stops.`,
  );
  await rebuildOnEdit(context, () => sourcesOf(context.dir, logos), built, rebuild);
}
