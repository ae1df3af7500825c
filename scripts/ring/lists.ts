import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/build/package-root.ts';

export const pathOf = (file: string): string => join(packageRoot, 'scripts/ring', file);

/** The tab-separated fields of each line of a file in this folder, without comments. */
export function readTable(file: string): string[][] {
  return readFileSync(pathOf(file), 'utf8')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'))
    .map((line) => line.split('\t'));
}

export const readList = (file: string): string[] =>
  readTable(file).flatMap(([line]) => line!.trim().split(/\s+/));

/** Each word that a grid may hold, with how dull it is, from 0. */
export function readVocabulary(): Map<string, number> {
  const struck = new Set(readList('struck.txt'));
  const listed = readTable('data/words.tsv').flatMap(([dullness, words]) =>
    words!.split(' ').map((word): [string, number] => [word, Number(dullness)]),
  );
  return new Map(listed.filter(([word]) => !struck.has(word)));
}

export const readClues = (): Map<string, string[]> =>
  new Map(readTable('clues.tsv').map(([word, ...clues]) => [word!, clues]));
