import { readWords } from './lists.ts';
import { played, writeReviewedPack } from './reviewed-pack.ts';
import { webGerman, wikidataGerman } from './sources.ts';

const DECLENSIONS = ['e', 'em', 'en', 'er', 'es'];
const CONJUGATIONS = ['e', 'st', 't', 'est', 'et', 'te', 'ten', 'ete', 'eten', 'end'];

/** An adjective with each ending: `müde` gives `müden`, and `dunkel` gives `dunkle`. */
export function declined(adjective: string): string[] {
  const stem = adjective
    .replace(/e$/, '')
    .replace(/(?<=[^aeiou])el$|(?<=[ae]u)er$/, (end) => end[1]!);
  return [adjective, ...DECLENSIONS.map((ending) => stem + ending)];
}

/** The regular forms that a word would have as an adjective or a verb, real or not. */
export function possibleForms(word: string): string[] {
  const stem = word.replace(/en$|(?<=e[lr])n$/, '');
  const conjugated = stem === word ? [] : CONJUGATIONS.map((ending) => stem + ending);
  return [...declined(word), ...conjugated];
}

export function deriveGerman(): void {
  const fold = (word: string): string => played(word, 'de');
  const listed = [
    ...wikidataGerman(),
    ...readWords('review/de-guesses.txt'),
    ...readWords('review/de-adjectives.txt').flatMap(declined),
  ].map(fold);
  // Wikidata lacks many inflections. One counts if it is both regular and in use.
  const used = new Set(webGerman().map(fold));
  const inflected = listed
    .filter((word) => word.length >= 4)
    .flatMap(possibleForms)
    .filter((form) => used.has(form));
  const known = new Set([...listed, ...inflected]);
  writeReviewedPack('de', [...known], (word) => known.has(fold(word)));
}
