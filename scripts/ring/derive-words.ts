// Writes data/words.tsv, so that generating and validating need no download.
import { writeFileSync } from 'node:fs';
import { groupBy } from '../../src/core/lists.ts';
import { everydayTiers, unkindness } from '../shelf/word-lists.ts';
import { readWords } from '../words/lists.ts';
import { pathOf, readList } from './lists.ts';
import { stemsOf } from './stems.ts';

const WORDS_A_LINE = 12;

const tiers = everydayTiers();
const added = readList('added.txt');
const everyday = new Set([...tiers.flat(), ...added]);
const common = new Set([...tiers[0]!, ...tiers[1]!]);
const reviewed = new Set([
  ...added,
  ...readWords('answers.txt'),
  ...[4, 6, 7].flatMap((length) => readWords(`languages/en/answers-${length}.txt`)),
]);

/** Words that the daily game would ask for come first, and padded forms of rare words last. */
function dullness(word: string): number {
  if (reviewed.has(word)) return 0;
  const rarity = common.has(word) ? 0 : 1;
  if (word.length === 3) return rarity;
  if (!stemsOf(word).some((stem) => everyday.has(stem))) return 1 + rarity;
  return (/(er|ers|est|ly)$/.test(word) ? 4 : 3) + 2 * rarity;
}

const isUnkind = unkindness();
const words = [...everyday].filter((word) => /^.{3,7}$/.test(word) && !isUnkind(word)).sort();
const lines = ['# Dullness, then words. Made by derive-words.ts from SCOWL: see words/licences.'];
for (const [cost, group] of [...groupBy(words, dullness)].sort(([a], [b]) => a - b)) {
  for (let at = 0; at < group.length; at += WORDS_A_LINE) {
    lines.push(`${cost}\t${group.slice(at, at + WORDS_A_LINE).join(' ')}`);
  }
}
writeFileSync(pathOf('data/words.tsv'), `${lines.join('\n')}\n`);
console.log(`${words.length} words`);
