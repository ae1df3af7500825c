import * as v from 'valibot';
import { dailyRow, freshRow, type Bank } from '../../../core/bank.ts';
import type { Game } from '../../../core/game.ts';
import type { Status } from '../../../core/round.ts';
import type { Schema } from '../../../core/schema.ts';

export const MOST_CLICKS = 100;
export const TOP_SCORE = 100;
export const SCORING = { best: 2, click: 8, seconds: 30, least: 10 };

export interface Pair {
  from: string;
  to: string;
}

/** `isTarget` is stored, since only the wiki knows what the target's title redirects to. */
export interface Hop {
  to: string;
  isTarget?: true;
}

export type Move = Hop | { start: true } | { back: true } | { giveUp: true };

export interface State {
  pair: Pair;
  status: Status;
  /** Every article in the order of its visit, those gone back to included. */
  trail: string[];
  /** The way back, ending in the article on screen. */
  stack: string[];
  startedAt?: number;
  movedAt?: number;
}

export type Pairs = Bank<readonly string[]>;
export type Why = { kind: 'notStarted' | 'same' | 'atStart' };

export const title: Schema<string> = v.pipe(v.string(), v.nonEmpty(), v.maxLength(255));
export const hopEntries = { to: title, isTarget: v.optional(v.literal(true)) };
export const OTHER_MOVES = [
  v.object({ back: v.literal(true) }),
  v.object({ giveUp: v.literal(true) }),
] as const;

const pairOf = ([from, to]: readonly string[]): Pair => ({ from: from!, to: to! });
export const nameOf = ({ from, to }: Pair): string => `${from}|${to}`;
export const freshPair = ({ practice }: Pairs, recent: readonly string[], seed: string): Pair =>
  freshRow(practice.map(pairOf), nameOf, recent, seed);

export const clicksOf = ({ trail }: State): number => trail.length - 1;

export const secondsOf = ({ startedAt = 0, movedAt = startedAt }: State): number =>
  Math.round((movedAt - startedAt) / 1000);

/** Time takes off less than one click does, so it only breaks ties. */
function scoreOf(state: State): number {
  const { best, click, seconds, least } = SCORING;
  const forTime = Math.min(click - 1, Math.floor(secondsOf(state) / seconds));
  return Math.max(least, TOP_SCORE - click * (clicksOf(state) - best) - forTime);
}

export const rules: Game<Pair, State, Move, Pairs, Why> = {
  id: 'sidetrack',
  puzzle: v.object({ from: title, to: title }),
  move: v.union([v.object(hopEntries), v.object({ start: v.literal(true) }), ...OTHER_MOVES]),
  oneSitting: true,
  daily: (pairs, { number }) => pairOf(dailyRow(pairs, number)),
  deal: (pairs, seed, _, recent) => freshPair(pairs, recent.map(nameOf), seed),
  start: (pair) => ({ pair, status: 'playing', trail: [pair.from], stack: [pair.from] }),
  check({ startedAt, stack }, { move }) {
    if (startedAt === undefined) return 'start' in move ? null : { kind: 'notStarted' };
    if ('back' in move && stack.length === 1) return { kind: 'atStart' };
    return 'to' in move && move.to === stack.at(-1) ? { kind: 'same' } : null;
  },
  apply(state, { move, at }) {
    if (state.status !== 'playing') return state;
    if ('start' in move) return { ...state, startedAt: state.startedAt ?? at };
    if ('giveUp' in move) return { ...state, status: 'lost', movedAt: at };
    const stack = 'to' in move ? [...state.stack, move.to] : state.stack.slice(0, -1);
    if (stack.length === 0) return state;
    const trail = [...state.trail, stack.at(-1)!];
    const hasArrived = 'to' in move && move.isTarget;
    const status = hasArrived ? 'won' : trail.length > MOST_CLICKS ? 'lost' : 'playing';
    return { ...state, stack, trail, status, movedAt: at };
  },
  result: (state) => ({
    status: state.status,
    score: state.status === 'won' ? scoreOf(state) : 0,
    outOf: TOP_SCORE,
    tags: [],
  }),
};
