import { foldWord } from '../../src/core/language.ts';
import { LENGTHS, readWords, sortedOfLength, writePack } from './lists.ts';
import { letterpressSpanish, wspanish } from './sources.ts';

const FOLD = { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u', ü: 'u' };

export const foldSpanish = (word: string): string => foldWord(word, { code: 'es', fold: FOLD });

export function deriveSpanish(): void {
  const accented = new Set([...wspanish(), ...readWords('review/es-guesses.txt')]);
  const dictionary = [...letterpressSpanish(), ...accented].map(foldSpanish);
  const answers = readWords('review/es-answers.txt');

  const unknown = answers.filter((word) => !accented.has(word));
  if (unknown.length) throw new Error(`No source spells these answers so: ${unknown.join(' ')}`);

  for (const length of LENGTHS) {
    writePack('es', length, sortedOfLength(answers, length), sortedOfLength(dictionary, length));
  }
}
