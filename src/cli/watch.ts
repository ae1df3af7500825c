import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from './context.ts';
import { plainMessage } from './failure.ts';

const POLL_MS = 400;
const NOT_SOURCES = /^(\.|node_modules$|dist$|lib$|test-results$)/;
const MAX_DEPTH = 8;

/** Players are asked before a new version takes over. Whoever is editing wants it at once. */
export const TAKE_OVER = `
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
export function sourcesOf(dir: string, logos: string[]): string {
  const isSource = (name: string): boolean =>
    /^(words|languages|public|fonts|src|index\.html|(brand|media)\.json)$|\.(woff2?|[ot]tf|png|svg)$/.test(
      name,
    );
  const names = existsSync(dir) ? readdirSync(dir).filter(isSource) : [];
  return [...new Set([...names, ...logos])].map((name) => fingerprint(resolve(dir, name))).join('');
}

/** Calls `rebuild` whenever `sources` differs from what was `built`, for ever. */
export async function rebuildOnEdit(
  { print }: Context,
  sources: () => string,
  built: string,
  rebuild: () => Promise<void>,
): Promise<never> {
  for (;;) {
    await sleep(POLL_MS);
    const present = sources();
    if (present === built) continue;
    built = present;
    await rebuild().then(
      () => print('Rebuilt. Reload the page to see it.'),
      (error) => print(`Not rebuilt: ${plainMessage(error)}`),
    );
  }
}
