import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { openerPlugin } from '../../src/build/opener.ts';
import { createCoach } from '../../src/package/coach.ts';

const brand = { tries: 6, language: { code: 'es', fold: { á: 'a', ó: 'o' } } };
const guesses = ['arbol', 'canto', 'limon', 'manto', 'santo', 'tanto'];
let cacheDir;

beforeEach(() => void (cacheDir = mkdtempSync(join(tmpdir(), 'openings-'))));
afterEach(() => rmSync(cacheDir, { recursive: true }));

function openingsFor(words) {
  const plugin = openerPlugin({ schedule: { words }, guesses }, brand);
  plugin.configResolved({ cacheDir });
  return JSON.parse(plugin.load(plugin.resolveId('virtual:openings')).match(/\{.*\}/)[0]);
}

it('serves what the coach finds for the folded answers', () => {
  const coach = createCoach({ answers: ['arbol', 'canto', 'limon', 'santo'], guesses });
  expect(openingsFor(['árbol', 'limón', 'canto', 'santo'])).toEqual({
    normal: coach.pick([]),
    hard: coach.pick([], { hard: true }),
    strict: coach.pick([], { strict: true }),
  });
});

it('searches again only when the lists change or the cache is damaged', () => {
  const found = openingsFor(['árbol', 'canto']);
  const file = join(cacheDir, readdirSync(cacheDir)[0]);
  writeFileSync(file, '{"kept":true}');
  expect(openingsFor(['canto', 'árbol'])).toEqual({ kept: true });
  expect(openingsFor(['santo']).normal.guess).toBe('santo');
  writeFileSync(file, '{"normal":');
  expect(openingsFor(['árbol', 'canto'])).toEqual(found);
});
