// A blind solve of every clue, each shown with half its letters. See blindSolve.
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { blindSolve } from '../blind-solve.ts';
import { readGames, wordsOn } from './games.ts';

const random = seededRandom('ring blind');
const entries = readGames().flatMap(({ boards }) =>
  boards.flatMap(({ rows, clues }) =>
    wordsOn(rows).map((word, index) => ({ word, text: clues[index]!.text })),
  ),
);

// Shuffled, so that neither crossings nor the alphabet give anything away.
const sheet = shuffled(entries, random).map(({ word, text }) => {
  const letters = [...word];
  const shown = shuffled([...letters.keys()], random).slice(0, Math.floor(word.length / 2));
  const pattern = letters.map((letter, at) => (shown.includes(at) ? letter : '?')).join('');
  return { word, shown: `${pattern}\t${text}` };
});

blindSolve(sheet);
