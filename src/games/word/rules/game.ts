import { isStrings } from '../../../core/json.ts';
import type { Round, Rules } from '../../../core/round.ts';
import { cluesFor, findBreach, type Breach, type Clue, type Difficulty } from './constraints.ts';
import type { Mark } from '../../../core/score.ts';

export const GAME = 'word';

export type Mode = 'daily' | 'practice' | 'custom';

/** The answer is saved with the game, so a later edit to a list cannot spoil history. */
export interface WordPuzzle {
  /** As it is played. */
  answer: string;
  /** As it is spelt, where accents make that differ. */
  shown?: string;
  /** A friend puzzle's sender and hint. */
  from?: string;
  hint?: string;
}

/** Its moves are the guesses. Tags: `hard`, `strict`, `hinted`, `gaveUp`, `late`. */
export type WordRound = Round<WordPuzzle, string>;

export interface Setup {
  answer: string;
  tries: number;
  difficulty: Difficulty;
}

export interface GameState extends Setup {
  guesses: readonly string[];
}

export type Refusal = Breach | { kind: 'short' | 'unknown' | 'repeated' | 'over' };

function result({ guesses, answer, tries }: GameState): Pick<Round, 'status'> {
  if (guesses.includes(answer)) return { status: 'won' };
  return { status: guesses.length < tries ? 'playing' : 'lost' };
}

export function wordRules(
  isWord: (word: string) => boolean,
): Rules<Setup, GameState, string, Refusal> {
  return {
    start: (setup) => ({ ...setup, guesses: [] }),
    check(state, guess) {
      const { answer, guesses, difficulty } = state;
      if (result(state).status !== 'playing') return { kind: 'over' };
      if (guess.length !== answer.length) return { kind: 'short' };
      if (guesses.includes(guess)) return { kind: 'repeated' };
      if (guess !== answer && !isWord(guess)) return { kind: 'unknown' };
      return findBreach(guess, cluesFor(guesses, answer), difficulty);
    },
    apply: (state, guess) => ({ ...state, guesses: [...state.guesses, guess] }),
    result,
  };
}

export function difficultyOf({ tags }: Pick<Round, 'tags'>): Difficulty {
  return tags.includes('strict') ? 'strict' : tags.includes('hard') ? 'hard' : 'normal';
}

export function isWordRound({ puzzle, moves, status }: Round): boolean {
  const { answer, shown = '', from = '', hint = '' } = (puzzle ?? {}) as WordPuzzle;
  return (
    isStrings([answer, shown, from, hint]) &&
    isStrings(moves) &&
    // Either would leave a game that can be neither played nor counted.
    (status === 'won' ? moves.length > 0 : answer !== '' && !moves.includes(answer)) &&
    moves.every((guess) => [...guess].length === [...answer].length)
  );
}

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
