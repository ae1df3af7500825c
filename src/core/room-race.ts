import { absencesAt, isGone, nextMoment, type Absences } from './absence.ts';
import type { Game, Refusal } from './game.ts';
import type { Player, RoomGame } from './room-game.ts';
import type { Status, Turn } from './round.ts';

// A race in a room: each player has a round of one game, all on one puzzle.

export const COUNTDOWN_MS = 3000;
export const RACE_MINUTES = 10;

export interface Grid {
  players: readonly Player[];
  startsAt: number;
}

export interface Run<State, Move> {
  state: State;
  turns: Turn<Move>[];
}

export interface Race<Puzzle extends Grid, State, Move> {
  puzzle: Puzzle;
  runs: Record<string, Run<State, Move>>;
  absences: Absences;
}

/** What everyone may know of a player. */
export interface Standing extends Player {
  status: Status;
  /** Milliseconds from the start to the win. */
  time?: number;
  /** Among those who have won. */
  place?: number;
  isGone: boolean;
}

export interface Times {
  startsAt: number;
  endsAt: number;
  hasStarted: boolean;
}

export type RaceRefusal = { kind: 'early' | 'over' };

type AnyRace = Race<Grid, { status: Status }, unknown>;

const endsAt = ({ puzzle }: AnyRace): number => puzzle.startsAt + RACE_MINUTES * 60_000;

/** Over when time is up, or when someone has finished and nobody who is still here has not. */
export function hasEnded(race: AnyRace, now: number): boolean {
  const { players } = race.puzzle;
  const going = players.filter(({ id }) => race.runs[id]!.state.status === 'playing');
  const isDeserted = going.every(({ id }) => isGone(race.absences, id, now));
  return now >= endsAt(race) || (going.length < players.length && isDeserted);
}

/** Fewest moves, then time. */
export function placeOf({ runs }: AnyRace, id: string): number | undefined {
  const { state, turns } = runs[id]!;
  if (state.status !== 'won') return undefined;
  const isAhead = (other: Run<{ status: Status }, unknown>): boolean =>
    other.state.status === 'won' &&
    (other.turns.length - turns.length || other.turns.at(-1)!.at - turns.at(-1)!.at) < 0;
  return 1 + Object.values(runs).filter(isAhead).length;
}

export function standingOf(race: AnyRace, { id, name }: Player, now: number): Standing {
  const { state, turns } = race.runs[id]!;
  return {
    ...{ id, name, status: state.status, isGone: isGone(race.absences, id, now) },
    ...(state.status === 'won' && {
      time: turns.at(-1)!.at - race.puzzle.startsAt,
      place: placeOf(race, id),
    }),
  };
}

export function timesOf(race: AnyRace, now: number): Times {
  const { startsAt } = race.puzzle;
  return { startsAt, endsAt: endsAt(race), hasStarted: now >= startsAt };
}

/** A player's turns as their history keeps them. One who had not finished has given up. */
export function keptTurns(race: AnyRace, by: string, now: number): Turn[] {
  const { state, turns } = race.runs[by]!;
  const unfinished = state.status === 'playing' ? [{ by, at: now, move: { giveUp: true } }] : [];
  return [...turns, ...unfinished].map((turn, n) => ({ ...turn, id: `${1000 + n}` }));
}

/** The rules that all races share. `begin` gives the state in which each player starts. */
export function racing<
  Puzzle extends Grid,
  State extends { status: Status },
  Move,
  Data,
  Why extends Refusal,
>(
  game: Pick<Game<unknown, State, Move, Data, Why>, 'check' | 'apply'>,
  begin: (puzzle: Puzzle) => State,
): Pick<
  RoomGame<Puzzle, Race<Puzzle, State, Move>, Move, Data, Why | RaceRefusal>,
  'seats' | 'start' | 'attend' | 'check' | 'apply' | 'result' | 'wakeAt'
> {
  return {
    seats: () => ({ least: 2, most: 8 }),
    start: (puzzle) => ({
      puzzle,
      runs: Object.fromEntries(
        puzzle.players.map(({ id }) => [id, { state: begin(puzzle), turns: [] }]),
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
      return state.status === 'playing' ? game.check(state, turn, data) : { kind: 'over' };
    },
    apply(race, turn) {
      const { state, turns } = race.runs[turn.by]!;
      const run = { state: game.apply(state, turn), turns: [...turns, turn] };
      return { ...race, runs: { ...race.runs, [turn.by]: run } };
    },
    result: (race, now) => ({
      status: hasEnded(race, now) ? 'won' : 'playing',
      ...{ score: 0, outOf: 1, tags: [], endsAt: endsAt(race) },
    }),
    wakeAt: (race, now) => nextMoment([race.puzzle.startsAt, ...Object.values(race.absences)], now),
  };
}
