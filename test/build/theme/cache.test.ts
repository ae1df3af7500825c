import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { packageRoot } from '../../../src/build/package-root.ts';
import { cachedFolder } from '../../../src/build/theme/cache.ts';

const cache = join(packageRoot, '.cache/brand');
const key = `test-${randomUUID()}`;
const make = async () => ({ 'a/b.txt': 'made' });

afterEach(() => rmSync(join(cache, key), { recursive: true, force: true }));

test("a cached folder is as open to other users as any other of its maker's", async () => {
  const folder = await cachedFolder(key, make);
  expect(statSync(folder).mode).toBe(statSync(join(folder, 'a')).mode);
});

test('a cache that cannot be read is done without, and no draft is left', async () => {
  mkdirSync(cache, { recursive: true });
  writeFileSync(join(cache, key), 'in the way');
  const folder = await cachedFolder(key, make);
  expect(readFileSync(join(folder, 'a/b.txt'), 'utf8')).toBe('made');
  expect(readdirSync(cache).filter((name) => name.startsWith(key))).toEqual([key]);
  rmSync(folder, { recursive: true });
});
