import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/build/package-root.ts';
import { isOffensiveWord } from '../../src/core/offensive.ts';
import { readWords } from '../words/lists.ts';
import { DIALECTS, letterpressEnglish, scowl } from '../words/sources.ts';

/** The SCOWL level at which each tier of everyday words ends. */
const TIER_LEVELS = [10, 20, 35];

const INFLECTIONS: [ending: RegExp, stem: string][] = [
  [/s$/, ''],
  [/(es|ed|ing)$/, ''],
  [/(ed|ing)$/, 'e'],
  [/ie[sd]$/, 'y'],
  [/(.)\1(ed|ing)$/, '$1'],
  [/est$/, 'er'],
];

export function reviewList(name: string): string[] {
  const text = readFileSync(join(packageRoot, 'scripts/shelf/review', `${name}.txt`), 'utf8');
  return text.replace(/^#.*/gm, '').match(/[a-z]+/g) ?? [];
}

const stemsOf = (word: string): string[] =>
  INFLECTIONS.map(([ending, stem]) => word.replace(ending, stem)).filter(
    (stem) => stem !== word && stem.length > 2,
  );

/** Gives the test for a word that no puzzle may ask for or show. */
export function unkindness(): (word: string) => boolean {
  const unkind = new Set([...readWords('unkind.txt'), ...reviewList('sensitive')]);
  return (word) => unkind.has(word) || isOffensiveWord(word);
}

/** The words that puzzles ask for, spelt alike in every dialect, in tiers from the commonest. */
export function everydayTiers(): string[][] {
  const isUnkind = unkindness();
  const rare = new Set(reviewList('not-everyday'));
  const added = new Set(reviewList('everyday'));
  const inflected = scowl(50).filter((word) => stemsOf(word).some((stem) => added.has(stem)));
  const levels = TIER_LEVELS.map((level) => new Set(scowl(level)));
  const listed = new Set([...levels.at(-1)!, ...added, ...inflected]);
  const isLeftOut = (word: string): boolean => rare.has(word) || isUnkind(word);
  const tiers = levels.map((): string[] => []);
  for (const word of listed) {
    // An inflection goes with its stem, unless it has another: TINGED stays for TINGE.
    const stems = stemsOf(word).filter((stem) => listed.has(stem) || isLeftOut(stem));
    const goesWithStem = stems.length > 0 && stems.every(isLeftOut) && !added.has(word);
    if (isLeftOut(word) || goesWithStem) continue;
    tiers.at(levels.findIndex((level) => level.has(word)))!.push(word);
  }
  return tiers;
}

/** Every word that a player may enter, in any spelling. */
export function acceptedWords(): string[] {
  const extra = [...readWords('guesses.txt'), ...reviewList('everyday'), ...reviewList('accepted')];
  return [...letterpressEnglish(), ...scowl(70, DIALECTS), ...extra];
}

/** The words that may be Scramble's answer: no plurals, past tenses or participles. */
export function nineLetterAnswers(): string[] {
  const isUnkind = unkindness();
  const dull = new Set([...reviewList('not-nines'), ...reviewList('not-everyday')]);
  const common = scowl(20).filter((word) => word.length === 9 && !/(ed|ing|[^s]s)$/.test(word));
  return [...common, ...reviewList('nines')].filter((word) => !dull.has(word) && !isUnkind(word));
}
