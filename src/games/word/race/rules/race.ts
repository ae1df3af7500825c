import * as v from 'valibot';
import { absencesAt, isGone, nextMoment, type Absences } from '../../../../core/absence.ts';
import { localDay } from '../../../../core/calendar.ts';
import type { Player, RoomGame } from '../../../../core/room-game.ts';
import type { Status, Turn } from '../../../../core/round.ts';
import { between } from '../../../../core/schema.ts';
import { score, type Mark } from '../../../../core/score.ts';
import {
  rules,
  type Guess,
  type Why,
  type WordData,
  type WordPuzzle,
  type WordState,
} from '../../rules/game.ts';

// The word race: each player has a round of the word game, all on one word.

const COUNTDOWN_MS = 3000;
export const RACE_MINUTES = 10;

interface RacePuzzle {
  word: WordPuzzle;
  players: readonly Player[];
  startsAt: number;
}

interface Run {
  state: WordState;
  turns: Turn<Guess>[];
}

interface RaceState {
  puzzle: RacePuzzle;
  runs: Record<string, Run>;
  absences: Absences;
}

export type RaceMove = Pick<Guess, 'guess' | 'row'>;
export type RaceWhy = Why | { kind: 'early' | 'over' };

export interface Racer extends Player {
  status: Status;
  marks: Mark[][];
  /** A player's own, and everyone's once the race is over. */
  words?: string[];
  /** Milliseconds from the start to the solve. */
  time?: number;
  /** Among those who have solved it. */
  place?: number;
  isGone: boolean;
}

export interface RaceView {
  length: number;
  tries: number;
  startsAt: number;
  endsAt: number;
  hasStarted: boolean;
  racers: Racer[];
  answer?: string;
}

const endsAt = ({ puzzle }: RaceState): number => puzzle.startsAt + RACE_MINUTES * 60_000;

/** Over when time is up, or when someone has finished and nobody who is still here has not. */
function hasEnded(state: RaceState, now: number): boolean {
  const { players } = state.puzzle;
  const going = players.filter(({ id }) => state.runs[id]!.state.status === 'playing');
  const isDeserted = going.every(({ id }) => isGone(state.absences, id, now));
  return now >= endsAt(state) || (going.length < players.length && isDeserted);
}

/** Fewest guesses, then time. */
function placeOf({ runs }: RaceState, id: string): number | undefined {
  const { state, turns } = runs[id]!;
  if (state.status !== 'won') return undefined;
  const isAhead = (other: Run): boolean =>
    other.state.status === 'won' &&
    (other.turns.length - turns.length || other.turns.at(-1)!.at - turns.at(-1)!.at) < 0;
  return 1 + Object.values(runs).filter(isAhead).length;
}

function view(race: RaceState, player: string | null, now: number): RaceView {
  const { word, players, startsAt } = race.puzzle;
  const isOver = hasEnded(race, now);
  const racerOf = ({ id, name }: Player): Racer => {
    const { state, turns } = race.runs[id]!;
    return {
      id,
      name,
      status: state.status,
      marks: state.guesses.map((guess) => score(guess, word.answer)),
      ...((isOver || id === player) && { words: state.guesses }),
      ...(state.status === 'won' && {
        time: turns.at(-1)!.at - startsAt,
        place: placeOf(race, id),
      }),
      isGone: isGone(race.absences, id, now),
    };
  };
  return {
    length: word.answer.length,
    tries: word.tries,
    startsAt,
    endsAt: endsAt(race),
    hasStarted: now >= startsAt,
    racers: players.map(racerOf),
    ...(isOver && { answer: word.shown ?? word.answer }),
  };
}

export const raceRules: RoomGame<
  RacePuzzle,
  RaceState,
  RaceMove,
  WordData,
  RaceWhy,
  RaceView,
  null
> = {
  id: 'race',
  move: v.object({ guess: v.pipe(v.string(), v.maxLength(40)), row: between(0, 100) }),
  options: v.null(),
  defaults: null,
  seats: () => ({ least: 2, most: 8 }),
  setUp(data, { seed, players, at, recent }) {
    // From yesterday, which is still today somewhere, so that no race spoils a daily word.
    const day = { day: localDay(new Date(at - 86_400_000)), number: 0 };
    const played = recent.map((answer) => ({ answer, tries: data.tries }));
    return { word: rules.deal(data, seed, day, played), players, startsAt: at + COUNTDOWN_MS };
  },
  nameOf: ({ word }) => word.shown ?? word.answer,
  start: (puzzle) => ({
    puzzle,
    runs: Object.fromEntries(
      puzzle.players.map(({ id }) => [id, { state: rules.start(puzzle.word), turns: [] }]),
    ),
    absences: {},
  }),
  attend: (race, table, at) =>
    hasEnded(race, at)
      ? race
      : { ...race, absences: absencesAt(race.absences, race.puzzle.players, table, at) },
  check(race, turn, data) {
    const { state } = race.runs[turn.by]!;
    if (turn.at < race.puzzle.startsAt) return { kind: 'early' };
    return state.status === 'playing' ? rules.check(state, turn, data) : { kind: 'over' };
  },
  apply(race, turn) {
    const { state, turns } = race.runs[turn.by]!;
    const run = { state: rules.apply(state, turn), turns: [...turns, turn] };
    return { ...race, runs: { ...race.runs, [turn.by]: run } };
  },
  result: (race, now) => ({
    status: hasEnded(race, now) ? 'won' : 'playing',
    score: 0,
    outOf: race.puzzle.word.tries,
    tags: [],
    endsAt: endsAt(race),
  }),
  wakeAt: (race, now) => nextMoment([race.puzzle.startsAt, ...Object.values(race.absences)], now),
  view,
  keepsake(race, id, now) {
    const { state, turns } = race.runs[id]!;
    const unfinished =
      state.status === 'playing' ? [{ by: id, at: now, move: { giveUp: true } }] : [];
    return {
      outcome: placeOf(race, id) === 1 ? 'won' : 'lost',
      round: {
        game: rules.id,
        mode: 'race',
        puzzle: race.puzzle.word,
        turns: [...turns, ...unfinished].map((turn, n) => ({ ...turn, id: `${1000 + n}` })),
        seenAt: now,
      },
    };
  },
};
