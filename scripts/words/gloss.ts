import type { Sense } from './wordnet.ts';

export const LONGEST_MEANING = 80;

/** Where a long gloss can stop and lose only an aside. */
const ASIDE = /,? (?:and |but )?(?:especially|usually|often|typically|such as|as in|as when)\b/g;
const SHORTEST_CUT = 35;

/** A gloss as one short line, or nothing if it cannot be cut cleanly. */
export function shorten(gloss: string): string | undefined {
  const line = gloss
    .replace(/ ?\([^()]*(\)|$)/g, '')
    .split(';')[0]!
    .replace(/`([^']*)'/g, '‘$1’')
    .replace(/ -- /g, ', ')
    .replace(/\s+/g, ' ')
    .replace(/^ |[ ,:]+$/g, '');
  if (line.length <= LONGEST_MEANING) return line || undefined;
  return [...line.matchAll(ASIDE)]
    .map((match) => line.slice(0, match.index))
    .filter((start) => start.length >= SHORTEST_CUT && start.length <= LONGEST_MEANING)
    .findLast((start) => !/\b(of|is|are|that|with|or|having|used|an?)$/.test(start));
}

/** The most often tagged sense that is fit to show; among equals, nouns and WordNet's order. */
export function commonestSense(senses: Sense[]): Sense | undefined {
  const rank = (sense: Sense): number =>
    Number(sense.id.slice(1)) * 4 + 'navr'.indexOf(sense.id[0]!);
  return senses
    .filter((sense) => !sense.unfit)
    .sort((a, b) => b.tagCount - a.tagCount || rank(a) - rank(b))[0];
}
