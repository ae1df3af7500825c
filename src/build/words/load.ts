import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { foldWord } from '../../core/language.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { InputError, type BrandBase, type GameWords } from '../game-folder.ts';

async function readLines(path: string): Promise<string[]> {
  if (!existsSync(path)) return [];
  return (await readFile(path, 'utf8')).split(/\r?\n/).filter(Boolean);
}

/** The words of the game in `dir`, as the site needs them. Changes no file. */
export async function loadWords(dir: string, brand: BrandBase): Promise<GameWords> {
  const read = (name: string): Promise<string[]> => readLines(join(dir, 'words', name));
  const answers = (await read('answers.txt')).sort();
  if (answers.length === 0) throw new InputError('words/answers.txt has no answers.');
  const accepted = [...answers, ...(await read('guesses.txt'))];
  const definitions: GameWords['definitions'] = {};
  for (const line of await read('definitions.tsv')) {
    const [word = '', partOfSpeech = '', meaning = ''] = line.split('\t');
    definitions[word] = [partOfSpeech, meaning];
  }
  return {
    schedule: { startDate: brand.startDate, words: shuffled(answers, seededRandom('schedule')) },
    guesses: [...new Set(accepted.map((word) => foldWord(word, brand.language)))].sort(),
    definitions,
  };
}
