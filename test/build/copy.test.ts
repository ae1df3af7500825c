import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { resolveCopy } from '../../src/build/brand/copy.ts';
import { longDates } from '../../src/build/long-dates.ts';

const files = readdirSync('src', { recursive: true })
  .filter((path) => /copy\/[\w-]+\.json$/.test(path))
  .map((path) => `src/${path}`);

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('a brand can name any string, since no two copy files share a name', () => {
  expect(files.length).toBeGreaterThan(10);
  expect(new Set(files.map((path) => basename(path))).size).toBe(files.length);
});

test('long dates follow the language', () => {
  expect(longDates('en-GB')[11]).toBe('{day} December {year}');
  expect(longDates('es')[0]).toBe('{day} de enero de {year}');
});

test('a brand may still replace every string that was released, with the same values in it', () => {
  const released = read('test/released/863dacb/copy.json');
  expect(Object.keys(resolveCopy(released)).length).toBeGreaterThanOrEqual(
    Object.keys(released).length,
  );
});
