import { readFileSync } from 'node:fs';

export interface BlindClue {
  word: string;
  /** All that the solver is shown of it. */
  shown: string;
}

/**
 * With no argument, prints a numbered sheet for a solver who has not seen the answers. With that
 * solver's file (number, tab, answer), prints the misses and the rate.
 */
export function blindSolve(clues: readonly BlindClue[]): void {
  const sheet = clues.map(({ word, shown }, index) => {
    return { id: String(index + 1), word, line: `${index + 1}\t${shown}` };
  });
  const [file] = process.argv.slice(2);
  if (!file) return console.log(sheet.map(({ line }) => line).join('\n'));
  const lines = readFileSync(file, 'utf8').toLowerCase().split('\n');
  const answers = new Map(lines.map((line) => line.trim().split(/\s+/) as [string, string]));
  const tried = sheet.filter(({ id }) => answers.has(id));
  const missed = tried.filter(({ id, word }) => answers.get(id) !== word);
  for (const { id, word, line } of missed) console.log(`${line}\t${word}\tnot ${answers.get(id)}`);
  const untried = sheet.length - tried.length;
  console.log(`${tried.length - missed.length} of ${tried.length} solved; ${untried} not tried.`);
}
