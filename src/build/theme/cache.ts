import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, rename, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt } from '../../core/attempt.ts';
import { packageRoot } from '../package-root.ts';

/** Contents by relative path. */
export type Files = Record<string, Uint8Array | string>;

export function digest(...parts: (Uint8Array | string)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 16);
}

/** The source of a folder of `src/build`, so that a change to the code renews what it made. */
export function sourceOf(name: string): Buffer[] {
  const folder = join(packageRoot, 'src/build', name);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => readFileSync(join(folder, file)));
}

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [name, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
}

/** Another user's cache may be there and yet be closed to this one. */
const isReadable = (folder: string): boolean => attempt(() => readdirSync(folder)) !== undefined;

const remove = (folder: string): void =>
  attempt(() => rmSync(folder, { recursive: true, force: true }));

/** Folders that must not outlive the process, however it ends. */
const temporary = new Set<string>();
process.on('exit', () => temporary.forEach(remove));

/** A folder that holds the files of `make`, which runs only if no earlier build ran it for `key`. */
export async function cachedFolder(key: string, make: () => Promise<Files>): Promise<string> {
  const folder = join(packageRoot, '.cache/brand', key);
  if (isReadable(folder)) return folder;
  const files = await make();
  // Not mkdtemp, whose folder only its owner can read.
  const draft = `${folder}-${randomUUID()}`;
  temporary.add(draft);
  try {
    await writeFiles(draft, files);
    // The folder appears whole or not at all.
    await rename(draft, folder);
    return folder;
  } catch {
    remove(draft);
    // A build running alongside got there first, or else this one does without the cache.
    if (isReadable(folder)) return folder;
    const scratch = await mkdtemp(join(tmpdir(), 'tessera-game-'));
    temporary.add(scratch);
    await writeFiles(scratch, files);
    return scratch;
  }
}
