// Usage: npx tsx scripts/bench/coach.ts [FOLDER] [--opener WORD]
// FOLDER holds answers.txt and guesses.txt.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packageRoot } from '../../src/build/package-root.ts';
import { score } from '../../src/core/score.ts';
import { findBreach, type Difficulty } from '../../src/games/word/rules/constraints.ts';
import { createCoach, type Clue, type CoachOptions } from '../../src/package/coach.ts';

const TRIES = 6;

function readList(file: string): string[] {
  return readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .map((line) => line.replace(/#.*/, '').trim().toLowerCase())
    .filter(Boolean);
}

/** Plays every answer through `suggest` alone, checking each move against the game's own rules. */
function playAll(
  lists: CoachOptions & { guesses: string[] },
  difficulty: Difficulty,
): Record<string, string | number> {
  const start = performance.now();
  const coach = createCoach(lists);
  const options = { hard: difficulty === 'hard', strict: difficulty === 'strict' };
  const accepted = new Set([...lists.answers, ...lists.guesses]);
  let illegal = 0;
  const lengths = lists.answers.map((answer) => {
    const clues: Clue[] = [];
    while (clues.length <= TRIES && clues.at(-1)?.guess !== answer) {
      const guess = coach.suggest(clues, options);
      if (!accepted.has(guess) || findBreach(guess, clues, difficulty)) illegal++;
      clues.push({ guess, marks: score(guess, answer) });
    }
    return clues.length;
  });
  const guesses = lengths.reduce((sum, length) => sum + length, 0);
  const lost = lengths.filter((length) => length > TRIES).length;
  if (illegal > 0 || lost > 0) process.exitCode = 1;
  return {
    opener: coach.suggest([], options),
    guesses,
    mean: Number((guesses / lengths.length).toFixed(4)),
    worst: Math.max(...lengths),
    lost,
    illegal,
    seconds: Number(((performance.now() - start) / 1000).toFixed(1)),
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { opener: { type: 'string' } },
});
const folder = positionals[0] ?? join(packageRoot, 'words');
const lists = {
  answers: readList(join(folder, 'answers.txt')),
  guesses: readList(join(folder, 'guesses.txt')),
  opener: values.opener?.toLowerCase(),
  tries: TRIES,
};
console.log(`Every one of ${lists.answers.length} answers, ${lists.guesses.length} guesses listed`);
console.table({
  normal: playAll(lists, 'normal'),
  hard: playAll(lists, 'hard'),
  strict: playAll(lists, 'strict'),
});
