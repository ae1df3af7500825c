import * as v from 'valibot';
import { brand } from 'virtual:brand';
import { isBarred } from 'virtual:family-safe';
import { guesses } from 'virtual:guesses';
import { schedule } from 'virtual:schedule';
import { foldWord, isSpeltWith } from '../../core/language.ts';
import type { Status } from '../../core/round.ts';
import type { MarkedGame } from '../../games/word/online/rules/answers.ts';
import { cluesFor } from '../../games/word/rules/clues.ts';
import { rules, type WordData, type WordState } from '../../games/word/rules/game.ts';
import { LONGEST } from '../../games/word/rules/lengths.ts';
import { refuse } from '../http/route.ts';

// Marks guesses at a word that only the server knows, by the word game's own rules.

const accepted = new Set(guesses);
const listedLengths = new Set(guesses.map(({ length }) => length));

/** The server has only the game's own dictionary. At other lengths any letters are a word. */
export const isWord = (word: string): boolean =>
  accepted.has(word) || !listedLengths.has(word.length);

export const wordData: WordData = { ...brand, schedule, isWord, isOffensive: isBarred };

export const playedWord: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(LONGEST * 2),
  v.transform((word) => foldWord(word, brand.language)),
  v.check(
    (word) => isSpeltWith(word, brand.language.alphabet),
    'has a sign that is not on the game’s keyboard',
  ),
);

export const guessFields = {
  guess: playedWord,
  /** The guesses on the board that the player sees. */
  earlier: v.pipe(v.array(playedWord), v.maxLength(brand.tries)),
};

export interface Hidden {
  /** As it is spelt. */
  word: string;
  anyLetters?: boolean;
}

/** The next guess, and what the game comes to with it. */
export interface Step {
  guess: string;
  status: Status;
}

const turnOf = (guess: string, row: number): Parameters<typeof rules.apply>[1] => ({
  id: '',
  by: '',
  at: 0,
  move: { guess, row },
});

const stateOf = ({ word }: Hidden, played: string[]): WordState =>
  played.reduce(
    (state, guess, row) => rules.apply(state, turnOf(guess, row)),
    rules.start({ answer: foldWord(word, brand.language), tries: brand.tries }),
  );

/** `played` must be the stored guesses: marks for any others would be a free try. */
export function markedGame(hidden: Hidden, played: string[]): MarkedGame {
  const { puzzle, guesses, status } = stateOf(hidden, played);
  return {
    length: puzzle.answer.length,
    tries: puzzle.tries,
    rows: cluesFor(guesses, puzzle.answer).map(({ guess, marks }) => ({ word: guess, marks })),
    status,
    ...(status !== 'playing' && { answer: hidden.word }),
  };
}

const REFUSALS: Record<string, string> = {
  over: 'The game is over.',
  short: 'guess: has the wrong number of letters.',
  repeated: 'guess: has been tried already.',
  offensive: 'guess: is not allowed.',
  unknown: 'guess: is not in the word list.',
};

/**
 * `append` must store a step only if the stored guesses are still `earlier`, and give the game as
 * it then stands. Nothing is said of a guess unless it was stored, nor why it was refused unless
 * `earlier` was true, or a made-up `earlier` could test words for nothing.
 */
export async function judge<Game extends MarkedGame>(
  hidden: Hidden,
  { guess, earlier }: { guess: string; earlier: string[] },
  append: (step: Step | undefined) => Promise<Game>,
): Promise<Game> {
  const [state, turn] = [stateOf(hidden, earlier), turnOf(guess, earlier.length)];
  const data = hidden.anyLetters ? { ...wordData, isWord: () => true } : wordData;
  const why = state.status === 'playing' ? rules.check(state, turn, data)?.kind : 'over';
  const game = await append(why ? undefined : { guess, status: rules.apply(state, turn).status });
  const stored = game.rows.map(({ word }) => word);
  // A guess that is sent again finds itself in its row.
  if ([...earlier, guess].every((word, row) => word === stored[row])) return game;
  if (why && stored.length === earlier.length && stored.every((word, row) => word === earlier[row]))
    refuse(422, why, REFUSALS[why]!);
  return refuse(409, 'stale', 'earlier: is not the game as it stands.', { game });
}
