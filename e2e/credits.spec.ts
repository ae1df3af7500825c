import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, expect, test } from './support/fixtures.ts';

test('each package in the page or a worker ships with its notice', () => {
  const sections = readFileSync(join(DIST, 'credits.txt'), 'utf8').split('-'.repeat(72));
  for (const name of ['seedrandom', 'comlink', 'fflate', 'workbox-strategies']) {
    const section = sections.find((text) => text.trim().startsWith(`## ${name} `));
    expect(section, name).toMatch(/copyright[^]{500}/i);
  }
});
