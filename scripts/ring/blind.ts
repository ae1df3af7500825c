// With no argument, prints every clue with half its letters, for a solver who has not seen the
// answers. With that solver's file (id, tab, answer), prints the misses and the rate.
import { readFileSync } from 'node:fs';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { readGames, wordsOn } from './games.ts';

const random = seededRandom('ring blind');
const entries = readGames().flatMap(({ boards }) =>
  boards.flatMap(({ rows, clues }) =>
    wordsOn(rows).map((word, index) => ({ word, text: clues[index]!.text })),
  ),
);

// Shuffled, so that neither crossings nor the alphabet give anything away.
const sheet = shuffled(entries, random).map(({ word, text }, index) => {
  const letters = [...word];
  const shown = shuffled([...letters.keys()], random).slice(0, Math.floor(word.length / 2));
  const pattern = letters.map((letter, at) => (shown.includes(at) ? letter : '?')).join('');
  return { id: String(index + 1), word, line: `${index + 1}\t${pattern}\t${text}` };
});

const [file] = process.argv.slice(2);
if (file) {
  const lines = readFileSync(file, 'utf8').toLowerCase().split('\n');
  const answers = new Map(lines.map((line) => line.trim().split(/\s+/) as [string, string]));
  const tried = sheet.filter(({ id }) => answers.has(id));
  const missed = tried.filter(({ id, word }) => answers.get(id) !== word);
  for (const { id, word, line } of missed) console.log(`${line}\t${word}\tnot ${answers.get(id)}`);
  const untried = sheet.length - tried.length;
  console.log(`${tried.length - missed.length} of ${tried.length} solved; ${untried} not tried.`);
} else {
  console.log(sheet.map(({ line }) => line).join('\n'));
}
