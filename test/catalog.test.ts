import { existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { optionalGames } from '../src/build/shelf.ts';
import { isDay } from '../src/core/calendar.ts';
import { dayOf, isEvent, MOST_POINTS, numberOn } from '../src/core/catalog-entry.ts';
import { readShareLine, shareLine } from '../src/core/share-line.ts';
import { catalog } from './rounds.ts';

const sourceFiles = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`.replaceAll('\\', '/'))
    .filter((file) => /\.ts$/.test(file));

const [word, ...shelf] = catalog;

test('the catalog lists the word game, and then each folder that has a screen, once', () => {
  expect(word.id).toBe('word');
  expect(shelf.map(({ id }) => id).sort()).toEqual(optionalGames().sort());
});

test('no shared file names the word game', () => {
  const shared = ['core', 'store', 'ui', 'host', 'features'].flatMap((folder) =>
    sourceFiles(`src/${folder}`),
  );
  const named = /[=!]== 'word'|(log|round)\/word|games\/word/;
  expect(shared.filter((file) => named.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test('permanent games differ in title and band', () => {
  const permanent = catalog.filter((entry) => !isEvent(entry));
  expect(new Set(catalog.map(({ title }) => title)).size).toBe(catalog.length);
  expect(new Set(permanent.map(({ band }) => band)).size).toBe(permanent.length);
});

describe.each(shelf)('$id', (entry) => {
  const results = fc.record({
    number: fc.integer({ min: 1, max: 20_000 }),
    score: fc.nat(999),
    outOf: fc.integer({ min: 1, max: 999 }),
    tags: fc.subarray([...(entry.sharedTags ?? [])]),
  });
  const check = (property) => fc.assert(property, { seed: 7 });

  test('has a screen, rules, dates and an emblem as wide as it is high', () => {
    expect(existsSync(`src/games/${entry.id}/index.ts`)).toBe(true);
    expect(existsSync(`src/games/${entry.id}/rules`)).toBe(true);
    const { firstDay, from = firstDay, until = from } = entry;
    expect([firstDay, from, until].every(isDay)).toBe(true);
    expect(firstDay <= from && from <= until).toBe(true);
    expect(numberOn(entry, firstDay)).toBe(1);
    expect(numberOn(entry, dayOf(entry, 731))).toBe(731);
    expect(entry.emblem.join('')).toMatch(/^[#o.A-Z]+$/);
    expect(Math.max(...entry.emblem.map((row) => row.length))).toBe(entry.emblem.length);
  });

  test('has an entry that loads none of its screen or puzzles', () => {
    const imports = readFileSync(`src/games/${entry.id}/entry.ts`, 'utf8').match(/'\.[^']*\/.*'/g);
    for (const path of imports)
      expect(path).toMatch(/^'(\.\.\/\.\.\/core|\.\/copy|\.\/rules|\.\.\/hunt\/rules)\//);
  });

  test.each([null, {}, { letters: 7 }])('refuses the puzzle %j', (puzzle) => {
    expect(v.is(entry.rules.puzzle, puzzle)).toBe(false);
  });

  test('is imported or named by no code outside its folder, the catalog and the server aside', () => {
    const named = RegExp(`games/${entry.id}\\b|\\.\\./${entry.id}/|['"\`]${entry.id}['"\`]`);
    const others = sourceFiles('src').filter(
      (file) =>
        // The build keeps the list of the games that a brand gets by default.
        !['src/catalog.ts', 'src/build/shelf.ts'].includes(file) &&
        // One of Inkling's constraints has the same name as a game.
        !(entry.id === 'one-word' && /inkling\/rules\/(check|clue)\.ts$/.test(file)) &&
        !RegExp(`^src/(server/|(games|package)/${entry.id}[/.])`).test(file),
    );
    expect(others.filter((file) => named.test(readFileSync(file, 'utf8')))).toEqual([]);
  });

  test('reads its own share line under any brand, and no other game reads it', () => {
    check(
      fc.property(
        results,
        fc.constantFrom('Tessera', 'Allot Mint 2', 'Palabrín'),
        (result, name) => {
          const line = shareLine(name, entry, result);
          const readings = shelf.map((reader) => readShareLine(reader, line));
          expect(readings).toEqual(shelf.map((reader) => (reader === entry ? result : null)));
        },
      ),
    );
  });

  test('gives whole points up to 25, and never fewer for a higher score', () => {
    check(
      fc.property(results, (result) => {
        const points = entry.points(result);
        expect(Number.isInteger(points) && points >= 0 && points <= MOST_POINTS).toBe(true);
        expect(entry.points({ ...result, score: result.score + 1 })).toBeGreaterThanOrEqual(points);
      }),
    );
    expect(entry.points({ score: 100, outOf: 100, tags: [] })).toBe(MOST_POINTS);
  });
});
