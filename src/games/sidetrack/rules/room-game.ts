import * as v from 'valibot';
import type { RoomGame } from '../../../core/room-game.ts';
import { COUNTDOWN_MS, hasEnded, keptTurns, placeOf, racing } from '../../../core/room-race.ts';
import { standingOf, timesOf } from '../../../core/room-race.ts';
import type { Grid, Race, RaceRefusal, Standing, Times } from '../../../core/room-race.ts';
import { clicksOf, freshPair, hopEntries, nameOf, OTHER_MOVES, rules } from './game.ts';
import type { Hop, Pair, Pairs, State, Why } from './game.ts';

/** `proof` is the server's word that the wiki has this link. Rules cannot wait to ask it. */
export type ProvenHop = Hop & { proof: string };
export type RoomMove = ProvenHop | { back: true } | { giveUp: true };
export type RoomWhy = Why | RaceRefusal | { kind: 'notLink' };

export interface RoomData {
  pairs: Pairs;
  proofOf(from: string, hop: Hop, target: string): string;
}

interface Setting extends Grid {
  pair: Pair;
}

export interface Runner extends Standing {
  clicks: number;
  /** A player's own, and everyone's once the race is over. */
  trail?: string[];
}

export interface RoomView extends Times {
  /** Nobody has a head start on reading. */
  pair?: Pair;
  /** The viewer's way back. */
  stack?: string[];
  runners: Runner[];
}

type RoomState = Race<Setting, State, RoomMove>;

const proven: Parameters<typeof racing<Setting, State, RoomMove, RoomData, RoomWhy>>[0] = {
  apply: rules.apply,
  check(state, turn, { pairs, proofOf }) {
    const { move } = turn;
    if ('to' in move && move.proof !== proofOf(state.stack.at(-1)!, move, state.pair.to))
      return { kind: 'notLink' };
    return rules.check(state, turn, pairs);
  },
};

export const roomRules: RoomGame<Setting, RoomState, RoomMove, RoomData, RoomWhy, RoomView, null> =
  {
    ...racing(proven, ({ pair, startsAt }: Setting) => ({
      ...rules.start(pair),
      startedAt: startsAt,
    })),
    id: rules.id,
    move: v.union([v.object({ ...hopEntries, proof: v.string() }), ...OTHER_MOVES]),
    options: v.null(),
    defaults: null,
    setUp: ({ pairs }, { seed, players, at, recent }) => ({
      pair: freshPair(pairs, recent, seed),
      players,
      startsAt: at + COUNTDOWN_MS,
    }),
    nameOf: ({ pair }) => nameOf(pair),
    view(race, player, now) {
      const [times, isOver] = [timesOf(race, now), hasEnded(race, now)];
      const own = times.hasStarted && player !== null ? race.runs[player]?.state : undefined;
      const runners = race.puzzle.players.map((runner) => {
        const { state } = race.runs[runner.id]!;
        const isShown = isOver || state === own;
        const standing = standingOf(race, runner, now);
        return { ...standing, clicks: clicksOf(state), ...(isShown && { trail: state.trail }) };
      });
      return { ...times, runners, ...(own && { pair: own.pair, stack: own.stack }) };
    },
    keepsake(race, by, now) {
      const start = { id: '0', by, at: race.puzzle.startsAt, move: { start: true } };
      const turns = [start, ...keptTurns(race, by, now)].map((turn) => ({
        ...turn,
        move: v.parse(rules.move, turn.move),
      }));
      return {
        outcome: placeOf(race, by) === 1 ? 'won' : 'lost',
        round: { game: rules.id, mode: 'room', puzzle: race.puzzle.pair, turns, seenAt: now },
      };
    },
  };
