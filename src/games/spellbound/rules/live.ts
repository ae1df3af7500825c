import * as v from 'valibot';
import { absencesAt, isGone, nextMoment, type Absences } from '../../../core/absence.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Keepsake, Outcome, Player, RoomGame } from '../../../core/room-game.ts';
import type { Find, HuntData, HuntMove } from '../../hunt/rules/hunt.ts';
import { newBoard, type Board, type WordIndex } from './boards.ts';
import {
  answersAmong,
  checkWord,
  RACE_SECONDS,
  totalScore,
  type Puzzle,
  type Why,
} from './game.ts';

// Spellbound head to head, as a room plays it.

const COUNTDOWN_MS = 3000;
/** How long the two have, after the bell, to agree to go on. */
const OFFER_MS = 20_000;
/** The longest time that a round in history can have. */
const MOST_SECONDS = 9999;

interface LivePuzzle extends Board {
  players: readonly Player[];
  startsAt: number;
}

/** `goOn` and `stop` answer the bell, `stop` also ends untimed play, and `claim` takes the win. */
export type LiveMove = { word: string } | { say: 'goOn' | 'stop' | 'claim' };

interface LiveState {
  puzzle: LivePuzzle;
  finds: Record<string, Required<Find>[]>;
  goingOn: string[];
  stopped: string[];
  absences: Absences;
  /** Those who gave up their seats, the first first. */
  left: string[];
  claimedBy?: string;
}

export interface LiveData extends HuntData {
  index: WordIndex;
  isBarred(word: string): boolean;
}

export type LiveWhy = Why | { kind: 'offensive' | 'over' | 'notNow' };

export type Phase = 'countdown' | 'timed' | 'bell' | 'untimed' | 'over';

export interface Side extends Player {
  score: number;
  count: number;
  goesOn: boolean;
  hasStopped: boolean;
}

export interface LiveView {
  phase: Phase;
  /** When the phase ends, if a clock ends it. */
  until?: number;
  /** Kept back during the countdown. */
  letters?: string;
  /** The board's points, and its words. */
  outOf: number;
  total: number;
  me: Side & { found: string[]; bonus: string[] };
  rival: Side & { isGone: boolean };
  /** Words that the page has sent, and the server is yet to judge. */
  waiting?: string[];
  end?: { outcome: Outcome; isWalkover: boolean; answers: string[]; theirs: string[] };
}

const bellAt = ({ puzzle }: LiveState): number => puzzle.startsAt + 1000 * RACE_SECONDS;
const rivalOf = ({ puzzle }: LiveState, id: string): string =>
  puzzle.players.find((player) => player.id !== id)!.id;
const foundBy = ({ finds, puzzle }: LiveState, id: string): string[] =>
  answersAmong(finds[id]!, puzzle);

function phaseOf(state: LiveState, now: number): Phase {
  const { puzzle, goingOn, stopped, left } = state;
  const hasAll = ({ id }: Player): boolean => foundBy(state, id).length === puzzle.answers.length;
  if (state.claimedBy || left.length === 2 || puzzle.players.some(hasAll)) return 'over';
  if (now < puzzle.startsAt) return 'countdown';
  if (now < bellAt(state)) return 'timed';
  if (goingOn.length === 2) return new Set([...stopped, ...left]).size === 2 ? 'over' : 'untimed';
  const isDeclined = stopped.length + left.length > 0 || now >= bellAt(state) + OFFER_MS;
  return isDeclined ? 'over' : 'bell';
}

/** Whoever left first, or had the win taken from them, loses whatever the scores. */
const forfeiter = (state: LiveState): string | undefined =>
  state.left[0] ?? (state.claimedBy && rivalOf(state, state.claimedBy));

function outcomeOf(state: LiveState, id: string): Outcome {
  const loser = forfeiter(state);
  if (loser) return loser === id ? 'lost' : 'won';
  const lead = totalScore(foundBy(state, id)) - totalScore(foundBy(state, rivalOf(state, id)));
  return lead === 0 ? 'drawn' : lead > 0 ? 'won' : 'lost';
}

function sideOf(state: LiveState, id: string): Side {
  const found = foundBy(state, id);
  return {
    ...state.puzzle.players.find((player) => player.id === id)!,
    score: totalScore(found),
    count: found.length,
    goesOn: state.goingOn.includes(id),
    hasStopped: state.stopped.includes(id),
  };
}

const canClaim = (state: LiveState, id: string, now: number): boolean => {
  const rival = rivalOf(state, id);
  return isGone(state.absences, rival, now) && !state.stopped.includes(rival);
};

function view(state: LiveState, player: string | null, now: number): LiveView {
  const [id, rival] = [player!, rivalOf(state, player!)];
  const { letters, answers, startsAt } = state.puzzle;
  const phase = phaseOf(state, now);
  const ends = { countdown: startsAt, timed: bellAt(state), bell: bellAt(state) + OFFER_MS };
  const bonus = state.finds[id]!.map(({ word }) => word).filter((word) => !answers.includes(word));
  return {
    phase,
    ...(phase in ends && { until: ends[phase as keyof typeof ends] }),
    ...(phase !== 'countdown' && { letters }),
    outOf: totalScore(answers),
    total: answers.length,
    me: { ...sideOf(state, id), found: foundBy(state, id), bonus },
    rival: { ...sideOf(state, rival), isGone: canClaim(state, id, now) },
    ...(phase === 'over' && {
      end: {
        outcome: outcomeOf(state, id),
        isWalkover: !!forfeiter(state),
        answers,
        theirs: foundBy(state, rival),
      },
    }),
  };
}

/** In history it is a race against the rival's run, with as much time as the two took. */
function keepsake(state: LiveState, id: string, now: number): Keepsake {
  const { letters, answers, startsAt } = state.puzzle;
  const rival = rivalOf(state, id);
  const taken = Math.min(Math.ceil((now - startsAt) / 1000) + 1, MOST_SECONDS);
  const seconds = state.goingOn.length === 2 ? taken : RACE_SECONDS;
  const inTime = (finds: Required<Find>[]): Required<Find>[] =>
    finds.map(({ word, at }) => ({ word, at: Math.min(at, seconds - 1) }));
  const outcome = outcomeOf(state, id);
  const puzzle: Puzzle = {
    letters,
    answers,
    seconds,
    rival: { name: sideOf(state, rival).name, finds: inTime(state.finds[rival]!) },
    ...(forfeiter(state) && { walkover: outcome === 'won' ? 'won' : 'lost' }),
  };
  const moves: [number, HuntMove][] = [
    [startsAt, { start: {} }],
    ...inTime(state.finds[id]!).map(({ word, at }): [number, HuntMove] => [
      startsAt + 1000 * at,
      { word },
    ]),
    [Math.max(now, startsAt), { end: true }],
  ];
  const turns = moves.map(([at, move], n) => ({ id: `${1000 + n}`, by: id, at, move }));
  return { outcome, round: { game: 'spellbound', mode: 'live', puzzle, turns, seenAt: now } };
}

export const liveRules: RoomGame<
  LivePuzzle,
  LiveState,
  LiveMove,
  LiveData,
  LiveWhy,
  LiveView,
  null
> = {
  id: 'spellbound',
  move: v.union([
    v.object({ word: v.pipe(v.string(), v.maxLength(40)) }),
    v.object({ say: v.picklist(['goOn', 'stop', 'claim']) }),
  ]),
  options: v.null(),
  defaults: null,
  seats: () => ({ least: 2, most: 2 }),
  setUp: ({ index }, { seed, players, at, recent }) => ({
    ...newBoard(index, recent, seededRandom(seed)),
    players,
    startsAt: at + COUNTDOWN_MS,
  }),
  nameOf: ({ letters }) => letters,
  start: (puzzle) => ({
    puzzle,
    finds: Object.fromEntries(puzzle.players.map(({ id }) => [id, []])),
    goingOn: [],
    stopped: [],
    absences: {},
    left: [],
  }),

  attend(state, table, at) {
    if (phaseOf(state, at) === 'over') return state;
    const { players } = state.puzzle;
    // One who has played to their own end may go without losing by it.
    const leavers = table.left.filter(
      (id) => players.some((player) => player.id === id) && !state.stopped.includes(id),
    );
    const absences = absencesAt(state.absences, players, table, at);
    return phaseOf(state, at) === 'bell'
      ? { ...state, absences, stopped: leavers }
      : { ...state, absences, left: [...new Set([...state.left, ...leavers])] };
  },

  check(state, { by, at, move }, data) {
    const phase = phaseOf(state, at);
    const isDone = state.stopped.includes(by);
    if ('say' in move) {
      const isAllowed = {
        goOn: phase === 'bell',
        stop: phase === 'bell' || phase === 'untimed',
        claim: phase !== 'bell' && canClaim(state, by, at),
      };
      return isAllowed[move.say] ? null : { kind: 'notNow' };
    }
    if (phase === 'countdown') return { kind: 'notNow' };
    if (phase === 'bell' || isDone) return { kind: 'over' };
    const { word } = move;
    if (state.finds[by]!.some((find) => find.word === word)) return { kind: 'found' };
    if (data.isBarred(word) && !state.puzzle.answers.includes(word)) return { kind: 'offensive' };
    return checkWord(state.puzzle, word, data);
  },

  apply(state, { by, at, move }) {
    if ('word' in move) {
      const find = { word: move.word, at: Math.floor((at - state.puzzle.startsAt) / 1000) };
      return { ...state, finds: { ...state.finds, [by]: [...state.finds[by]!, find] } };
    }
    if (move.say === 'claim') return { ...state, claimedBy: by };
    const list = move.say === 'goOn' ? 'goingOn' : 'stopped';
    return { ...state, [list]: [...new Set([...state[list], by])] };
  },

  result: (state, now) => ({
    status: phaseOf(state, now) === 'over' ? 'won' : 'playing',
    score: 0,
    outOf: totalScore(state.puzzle.answers),
    tags: [],
    ...(state.goingOn.length < 2 && { endsAt: bellAt(state) + OFFER_MS }),
  }),
  wakeAt: (state, now) =>
    nextMoment([state.puzzle.startsAt, bellAt(state), ...Object.values(state.absences)], now),
  view,
  keepsake,
};
