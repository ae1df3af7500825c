// Plays a release in Chromium and runs its command, and keeps what they stored, sent and showed as
// fixtures in test/released/<commit>/. The site must be the `dist` of a checkout of that release.
//
//   npx tsx scripts/record-release.ts PATH-TO-CHECKOUT/dist
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { recordGameFolder } from './record-release/game-folder.ts';
import { recordPlayer } from './record-release/history.ts';

/** Pictures that the page and its service worker never ask for. */
const NOT_NEEDED = /^screenshots\/|^pictures\/card|^icons\/(apple|icon-512|maskable)/;

function zipSite(dist: string): Uint8Array {
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(dist, file)).isFile() && !NOT_NEEDED.test(file))
    .map((file) => [file, readFileSync(join(dist, file))]);
  return zipSync(Object.fromEntries(files.sort()), { level: 9, mtime: '2026-01-01' });
}

if (!process.argv[2]) throw new Error('Give the folder of a built site.');
const dist = resolve(process.argv[2]);
const checkout = dirname(dist);
const commit = String(execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], { cwd: checkout }));
const { englishCopy } = await import(pathToFileURL(join(checkout, 'src/build/brand/copy.ts')).href);

const fixtures = {
  'site.zip': zipSite(dist),
  'copy.json': englishCopy(),
  ...recordGameFolder(checkout),
  ...(await recordPlayer(dist)),
};
for (const [name, content] of Object.entries(fixtures)) {
  const path = join(import.meta.dirname, '../test/released', commit.trim(), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content instanceof Uint8Array ? content : JSON.stringify(content, null, 1));
}
