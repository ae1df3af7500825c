import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dayOf } from '../../../src/core/catalog-entry.ts';
import { wordLookup } from '../../../src/core/word-pack.ts';

export const inDictionary = wordLookup(readFileSync('src/games/hunt/data/accepted.txt', 'utf8'));

/** A digest of each month's puzzles, so that a changed day shows which month it is in. */
export function monthlyDigests(entry, puzzles) {
  const months = new Map();
  puzzles.forEach((puzzle, at) => {
    const month = dayOf(entry, at + 1).slice(0, 7);
    months.set(month, (months.get(month) ?? '') + JSON.stringify(puzzle));
  });
  const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);
  return [...months].map(([month, text]) => `${month} ${digest(text)}\n`).join('');
}
