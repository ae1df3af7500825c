import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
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

/** A folder that holds the files of `make`, which runs only if no earlier build ran it for `key`. */
export async function cachedFolder(key: string, make: () => Promise<Files>): Promise<string> {
  const folder = join(packageRoot, '.cache/brand', key);
  if (existsSync(folder)) return folder;
  const files = await make();
  let draft: string;
  try {
    await mkdir(dirname(folder), { recursive: true });
    draft = await mkdtemp(`${folder}-`);
  } catch {
    // A package installed read-only does without the cache.
    const scratch = await mkdtemp(join(tmpdir(), 'tessera-game-'));
    await writeFiles(scratch, files);
    return scratch;
  }
  await writeFiles(draft, files);
  // The folder appears whole or not at all; a build running alongside may get there first.
  await rename(draft, folder).catch(async (error: unknown) => {
    if (!existsSync(folder)) throw error;
    await rm(draft, { recursive: true });
  });
  return folder;
}
