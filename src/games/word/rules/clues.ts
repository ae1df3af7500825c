import { score, type Mark } from '../../../core/score.ts';

export interface Clue {
  guess: string;
  marks: readonly Mark[];
}

export const cluesFor = (guesses: readonly string[], answer: string): Clue[] =>
  guesses.map((guess) => ({ guess, marks: score(guess, answer) }));

const RANK: Record<Mark, number> = { out: 0, near: 1, set: 2 };

/** The best state that each letter has reached among the first `turned` tiles. */
export function letterStates(clues: readonly Clue[], turned = Infinity): Map<string, Mark> {
  const states = new Map<string, Mark>();
  const tiles = clues.flatMap(({ guess, marks }) =>
    marks.map((mark, n) => [guess[n]!, mark] as const),
  );
  for (const [letter, mark] of tiles.slice(0, turned)) {
    if (RANK[mark] >= RANK[states.get(letter) ?? 'out']) states.set(letter, mark);
  }
  return states;
}
