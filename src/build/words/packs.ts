import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { baseLanguage } from '../../maker/brand/languages.ts';
import type { Speller } from '../../maker/spelling.ts';
import { packageRoot } from '../package-root.ts';

async function linesOf(path: string): Promise<string[]> {
  if (!existsSync(path)) return [];
  return (await readFile(path, 'utf8')).split(/\r?\n/).filter((line) => /^[^#\s]/.test(line));
}

/** The lines of a list that ships with the package, at each of the game's lengths that has one. */
async function packLines(file: string, speller: Speller): Promise<string[]> {
  const code = baseLanguage(speller.language.code);
  let lines: string[] = [];
  for (let length = speller.wordLength; length <= speller.maxWordLength; length++) {
    const path =
      code === 'en' && length === 5
        ? join(packageRoot, 'words', file)
        : join(packageRoot, 'words/languages', code, file.replace('.', `-${length}.`));
    lines = lines.concat(await linesOf(path));
  }
  return lines;
}

/** English words that are not slurs but make a poor answer. */
export async function unkindWords({ language }: Speller): Promise<Set<string>> {
  const isEnglish = baseLanguage(language.code) === 'en';
  return new Set(isEnglish ? await linesOf(join(packageRoot, 'words/unkind.txt')) : []);
}

export async function packAnswers(speller: Speller): Promise<string[]> {
  return (await packLines('answers.txt', speller)).filter(speller.fits).map(speller.shown);
}

/** The language's words of the game's lengths, which every game accepts as guesses. */
export async function packDictionary(speller: Speller): Promise<string[]> {
  const guesses = (await packLines('guesses.txt', speller)).filter(speller.fits);
  return guesses.map(speller.shown).concat(await packAnswers(speller));
}

export async function packDefinitions(speller: Speller): Promise<Map<string, [string, string]>> {
  const rows = (await packLines('definitions.tsv', speller)).map((line) => line.split('\t'));
  return new Map(rows.map(([word, kind = '', meaning = '']) => [word!, [kind, meaning]]));
}
