import { readWords } from './lists.ts';
import { writeReviewedPack } from './reviewed-pack.ts';
import { letterpressSpanish, wspanish } from './sources.ts';

export function deriveSpanish(): void {
  const accented = new Set([...wspanish(), ...readWords('review/es-guesses.txt')]);
  writeReviewedPack('es', [...letterpressSpanish(), ...accented], (word) => accented.has(word));
}
