import * as v from 'valibot';
import { addDays } from '../../../core/calendar.ts';
import type { Game } from '../../../core/game.ts';
import { foldWord, type Language } from '../../../core/language.ts';
import { replay } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Round, Status } from '../../../core/round.ts';
import { currentAnswers, dailyAnswer, type Schedule } from '../../../core/schedule.ts';
import { between } from '../../../core/schema.ts';
import { cluesFor } from './clues.ts';
import { findBreach, type Breach, type Difficulty } from './constraints.ts';
import { DAYS_AHEAD, pickPracticeWord } from './practice.ts';

export type Mode = 'daily' | 'practice' | 'custom';

/** A board draws a row for each try, so a damaged count must not reach it. */
const MOST_TRIES = 100;

/** The answer is saved with the game, so a later edit to a list cannot spoil history. */
export interface WordPuzzle {
  /** As it is played. */
  answer: string;
  tries: number;
  /** As it is spelt, where accents make that differ. */
  shown?: string;
  /** A friend puzzle's sender and hint. */
  from?: string;
  hint?: string;
}

export interface Guess {
  guess: string;
  /** Its row on the board that the player saw, which a race with another device can move. */
  row: number;
  /** The rule that it was made under. A game keeps that of its first guess. */
  rule?: 'hard' | 'strict';
}

export type WordMove = Guess | { giveUp: true } | { hint: true };

export type WordRound = Round<WordPuzzle, WordMove>;

export interface WordState {
  puzzle: WordPuzzle;
  guesses: string[];
  difficulty: Difficulty;
  status: Status;
  hinted: boolean;
  gaveUp: boolean;
}

export interface WordData {
  isWord(word: string): boolean;
  isOffensive?(word: string): boolean;
  schedule: Schedule;
  language: Pick<Language, 'code' | 'fold'>;
  tries: number;
}

export type Why = Breach | { kind: 'short' | 'unknown' | 'offensive' | 'repeated' | 'stale' };

const EASIEST_FIRST: Difficulty[] = ['normal', 'hard', 'strict'];

function puzzleOf(shown: string, { language, tries }: WordData): WordPuzzle {
  const answer = foldWord(shown, language);
  return answer === shown ? { answer, tries } : { answer, tries, shown };
}

/** A game is only as hard as its easiest guess, judged by the clues that now stand above it. */
function difficultyAfter(
  { puzzle, guesses, difficulty }: WordState,
  { guess, row, rule }: Guess,
): Difficulty {
  const claimed = [rule ?? 'normal', guesses.length > 0 ? difficulty : 'strict'];
  const allowed = EASIEST_FIRST.slice(
    0,
    EASIEST_FIRST.findIndex((level) => claimed.includes(level)) + 1,
  );
  if (row === guesses.length) return allowed.at(-1)!;
  return allowed.findLast((level) => !findBreach(guess, cluesFor(guesses, puzzle.answer), level))!;
}

/**
 * Guesses from two devices are pooled, and one made on both counts once. Pooling never costs the
 * game: a win stands, and only a miss that was the last try on its own device loses.
 */
function applyGuess(state: WordState, move: Guess): WordState {
  const { answer, tries } = state.puzzle;
  const { guess, row } = move;
  if (guess.length !== answer.length) return state;
  if (guess === answer) {
    const before = { ...state, guesses: state.guesses.slice(0, tries - 1), gaveUp: false };
    return {
      ...before,
      guesses: [...before.guesses, guess],
      difficulty: difficultyAfter(before, move),
      status: 'won',
    };
  }
  if (state.status === 'lost') return state;
  const isLastTry = row >= tries - 1;
  const isShown = !state.guesses.includes(guess) && (isLastTry || state.guesses.length < tries - 1);
  return {
    ...state,
    ...(isShown && {
      guesses: [...state.guesses, guess],
      difficulty: difficultyAfter(state, move),
    }),
    status: isLastTry ? 'lost' : 'playing',
  };
}

export const rules: Game<WordPuzzle, WordState, WordMove, WordData, Why> = {
  id: 'word',
  puzzle: v.object({
    answer: v.pipe(v.string(), v.nonEmpty()),
    tries: between(1, MOST_TRIES),
    ...v.entriesFromList(['shown', 'from', 'hint'], v.optional(v.string())),
  }),
  move: v.union([
    v.object({
      guess: v.string(),
      row: between(0, MOST_TRIES),
      rule: v.optional(v.picklist(['hard', 'strict'])),
    }),
    v.object({ giveUp: v.literal(true) }),
    v.object({ hint: v.literal(true) }),
  ]),

  daily: (data, { day }) => puzzleOf(dailyAnswer(day, data.schedule), data),

  deal(data, seed, { day }, recent) {
    const { schedule } = data;
    const coming = Array.from({ length: DAYS_AHEAD + 1 }, (_, ahead) =>
      dailyAnswer(addDays(day, ahead), schedule),
    );
    const played = recent.map(({ answer, shown = answer }) => shown).reverse();
    return puzzleOf(
      pickPracticeWord(currentAnswers(schedule), coming, played, seededRandom(seed)),
      data,
    );
  },

  start: (puzzle) => ({
    puzzle,
    guesses: [],
    difficulty: 'normal',
    status: 'playing',
    hinted: false,
    gaveUp: false,
  }),

  check({ puzzle: { answer }, guesses, difficulty }, { move }, { isWord, isOffensive }) {
    if (!('guess' in move)) return null;
    const { guess, row } = move;
    if (row !== guesses.length) return { kind: 'stale' };
    if (guess.length !== answer.length) return { kind: 'short' };
    if (guesses.includes(guess)) return { kind: 'repeated' };
    if (guess !== answer && isOffensive?.(guess)) return { kind: 'offensive' };
    if (guess !== answer && !isWord(guess)) return { kind: 'unknown' };
    return findBreach(guess, cluesFor(guesses, answer), difficulty);
  },

  apply(state, { move }) {
    if (state.status === 'won') return state;
    if ('guess' in move) return applyGuess(state, move);
    if (state.status === 'lost') return state;
    return 'hint' in move ? { ...state, hinted: true } : { ...state, status: 'lost', gaveUp: true };
  },

  result({ puzzle, guesses, difficulty, status, hinted, gaveUp }) {
    const marks = {
      hard: difficulty !== 'normal',
      strict: difficulty === 'strict',
      hinted,
      gaveUp,
    };
    const tags = Object.entries(marks).flatMap(([tag, isOn]) => (isOn ? tag : []));
    return { status, score: guesses.length, outOf: puzzle.tries, tags };
  },
};

export const guessesOf = (round: WordRound): string[] => replay(rules, round).guesses;

export function difficultyOf({ tags }: Pick<Round, 'tags'>): Difficulty {
  return tags.includes('strict') ? 'strict' : tags.includes('hard') ? 'hard' : 'normal';
}
