import type { Clue } from './clues.ts';

export type Difficulty = 'normal' | 'hard' | 'strict';

export type Breach =
  | { kind: 'mustPlace'; index: number; letter: string }
  | { kind: 'mustContain'; letter: string; count: number }
  | { kind: 'notHere'; index: number; letter: string }
  | { kind: 'tooMany'; letter: string; count: number };

const countOf = (letters: string[], letter: string): number =>
  letters.filter((other) => other === letter).length;

const revealed = ({ guess, marks }: Clue): string[] =>
  [...guess].filter((_, index) => marks[index] !== 'out');

/** The first thing that `guess` ignores among the clues, or null when it is legal. */
export function findBreach(
  guess: string,
  clues: readonly Clue[],
  difficulty: Difficulty,
): Breach | null {
  if (difficulty === 'normal') return null;
  const letters = [...guess];
  for (const clue of clues) {
    for (const [index, letter] of [...clue.guess].entries()) {
      if (clue.marks[index] === 'set' && letters[index] !== letter) {
        return { kind: 'mustPlace', index, letter };
      }
    }
  }
  for (const letter of clues.flatMap(revealed)) {
    const count = Math.max(...clues.map((clue) => countOf(revealed(clue), letter)));
    if (countOf(letters, letter) < count) return { kind: 'mustContain', letter, count };
  }
  if (difficulty === 'hard') return null;
  for (const clue of clues) {
    for (const [index, letter] of [...clue.guess].entries()) {
      const count = countOf(revealed(clue), letter);
      if (clue.marks[index] === 'out' && countOf(letters, letter) > count) {
        return { kind: 'tooMany', letter, count };
      }
      if (clue.marks[index] !== 'set' && letters[index] === letter) {
        return { kind: 'notHere', index, letter };
      }
    }
  }
  return null;
}
