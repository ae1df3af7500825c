import type { Sense } from './wordnet.ts';

export const LONGEST_MEANING = 80;

/** Where a gloss can stop and still be a whole phrase. */
const CLAUSE_START =
  /,? (?:and |but )?(?:especially|usually|often|typically|such as|as in|as by|as if|as for|e\.g\.|used|having|with|that|which|in which|consisting|characterized)\b/g;

/** A gloss as one short line, or nothing if it cannot be cut cleanly. */
export function shorten(gloss: string): string | undefined {
  const line = gloss
    .replace(/ ?\([^()]*(\)|$)/g, '')
    .split(';')[0]!
    .replace(/`([^']*)'/g, '‘$1’')
    .replace(/\s+/g, ' ')
    .trim();
  if (line.length <= LONGEST_MEANING) return line || undefined;
  const cuts = [...line.matchAll(CLAUSE_START)].map((match) => match.index);
  const cut = cuts.filter((index) => index >= 25 && index <= LONGEST_MEANING).at(-1);
  return cut === undefined ? undefined : line.slice(0, cut);
}

/** The most often tagged sense that is fit to show; among equals, nouns and WordNet's order. */
export function commonestSense(senses: Sense[]): Sense | undefined {
  const rank = (sense: Sense): number => Number(sense.id.slice(1)) * 4 + 'navr'.indexOf(sense.id[0]!);
  return senses
    .filter((sense) => !sense.unfit && shorten(sense.gloss))
    .sort((a, b) => b.tagCount - a.tagCount || rank(a) - rank(b))[0];
}
