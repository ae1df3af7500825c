import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { writeFiles } from '../../../src/build/theme/cache.ts';

/** A folder with these files that lasts for one test. */
export async function folderWith(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'brand-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  await writeFiles(dir, files);
  return dir;
}
