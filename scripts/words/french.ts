import { readWords } from './lists.ts';
import { writeReviewedPack } from './reviewed-pack.ts';
import { letterpressFrench } from './sources.ts';

export function deriveFrench(): void {
  const known = new Set([...letterpressFrench(), ...readWords('review/fr-guesses.txt')]);
  // The source has accents, but no ligatures.
  writeReviewedPack('fr', [...known], (word) => known.has(word.replaceAll('œ', 'oe')));
}
