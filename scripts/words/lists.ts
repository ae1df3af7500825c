import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '../../src/build/package-root.ts';

export const LENGTHS = [4, 5, 6, 7, 8];

const ORIGIN = 'Made by scripts/words/derive.ts; words/README.md has the sources and licences.';

export type PackLanguage = 'en' | 'es' | 'de' | 'fr';
type PackFile = 'answers' | 'guesses' | 'definitions';

/** Where a pack's file is, under words/. English at five letters is the game's own list. */
export function packFile(language: PackLanguage, kind: PackFile, length: number): string {
  const extension = kind === 'definitions' ? 'tsv' : 'txt';
  return language === 'en' && length === 5
    ? `${kind}.${extension}`
    : `languages/${language}/${kind}-${length}.${extension}`;
}

/** The lines of a file under words/, without comments and blank lines. */
export function readLines(file: string): string[] {
  return readFileSync(join(packageRoot, 'words', file), 'utf8')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'));
}

/** The words of a file under words/; a review list holds several to a line. */
export function readWords(file: string): string[] {
  return readLines(file).flatMap((line) => line.trim().split(/\s+/));
}

export function writeLines(file: string, title: string, lines: string[]): void {
  const path = join(packageRoot, 'words', file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, [`# ${title}`, `# ${ORIGIN}`, ...lines, ''].join('\n'));
  console.log(`words/${file}: ${lines.length}`);
}

export function sortedOfLength(words: Iterable<string>, length: number): string[] {
  return [...new Set(words)].filter((word) => word.length === length).sort();
}

export function writePack(
  language: PackLanguage,
  length: number,
  answers: string[],
  guesses: string[],
): void {
  writeLines(packFile(language, 'answers', length), 'Everyday answers.', answers);
  writeLines(packFile(language, 'guesses', length), 'Accepted guesses.', guesses);
}
