import * as v from 'valibot';
import { dailyRow, freshRow, type Bank } from '../../../core/bank.ts';
import type { Game } from '../../../core/game.ts';
import { between, matching } from '../../../core/schema.ts';
import type { Clue } from './clue.ts';

export const TRIES = 5;
export const TOP_SCORE = 25;
export const COST = { miss: 4, hint: 3 };
/** A solve is always worth something. */
export const LEAST_SCORE = 3;
/** The definition and the device, which come before any letter. */
const HINTS_IN_WORDS = 2;

/** A hint is numbered from 1, so that one taken on two devices is paid for once. */
export type Move = { guess: string } | { hint: number } | { giveUp: true };

export interface State {
  clue: Clue;
  misses: string[];
  hints: number;
  end?: 'solved' | 'failed';
}

export interface Data extends Bank<Clue> {
  isWord(word: string): boolean;
}

export type Why = { kind: 'length' | 'clash' | 'repeat' | 'unknown' | 'noHints' };

export const mostHints = ({ answer }: Clue): number =>
  HINTS_IN_WORDS + Math.floor(answer.length / 2);

/** The letters that hints have given, from the first. */
export const givenLetters = ({ clue, hints }: State): string =>
  clue.answer.slice(0, Math.max(0, hints - HINTS_IN_WORDS));

/** What a solve would score now. */
export const onOffer = ({ misses, hints }: State): number =>
  Math.max(LEAST_SCORE, TOP_SCORE - COST.miss * misses.length - COST.hint * hints);

function checkGuess(state: State, guess: string, { isWord }: Data): Why | null {
  const { answer } = state.clue;
  if (guess.length !== answer.length) return { kind: 'length' };
  if (!guess.startsWith(givenLetters(state))) return { kind: 'clash' };
  if (state.misses.includes(guess)) return { kind: 'repeat' };
  return guess === answer || isWord(guess) ? null : { kind: 'unknown' };
}

const word = matching(/^[a-z]{1,20}$/);

export const rules: Game<Clue, State, Move, Data, Why> = {
  id: 'cross-purposes',
  puzzle: v.object({ answer: word, parse: v.pipe(v.string(), v.maxLength(400)) }),
  move: v.union([
    v.object({ guess: word }),
    v.object({ hint: between(1, 20) }),
    v.object({ giveUp: v.literal(true) }),
  ]),
  daily: (bank, { number }) => dailyRow(bank, number),
  deal: ({ practice }, seed, _, recent) =>
    freshRow(
      practice,
      ({ answer }) => answer,
      recent.map(({ answer }) => answer),
      seed,
    ),
  start: (clue) => ({ clue, misses: [], hints: 0 }),
  check(state, { move }, data) {
    if ('guess' in move) return checkGuess(state, move.guess, data);
    return 'hint' in move && move.hint > mostHints(state.clue) ? { kind: 'noHints' } : null;
  },
  apply(state, { move }) {
    if (state.end) return state;
    if ('giveUp' in move) return { ...state, end: 'failed' };
    if ('hint' in move) return { ...state, hints: Math.max(state.hints, move.hint) };
    if (move.guess === state.clue.answer) return { ...state, end: 'solved' };
    const misses = [...new Set([...state.misses, move.guess])];
    return { ...state, misses, ...(misses.length === TRIES && { end: 'failed' }) };
  },
  result: (state) => ({
    status: !state.end ? 'playing' : state.end === 'solved' ? 'won' : 'lost',
    score: state.end === 'solved' ? onOffer(state) : 0,
    outOf: TOP_SCORE,
    tags: state.hints > 0 ? ['hinted'] : [],
  }),
};
