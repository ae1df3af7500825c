import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/build/package-root.ts';

// Chromium pools the subjects of all `:has()` rules, so one `*` restyles the page at every key.
test('no rule styles everything inside a :has()', () => {
  const source = join(packageRoot, 'src');
  const sheets = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.css'));
  expect(sheets.length).toBeGreaterThan(0);
  for (const sheet of sheets)
    expect(readFileSync(join(source, sheet), 'utf8'), sheet).not.toMatch(/:has\(.*\).* \*( \{|,)/);
});
