import * as v from 'valibot';
import { localDay } from './calendar.ts';
import { isInTime, isUnderWay } from './day-window.ts';
import type { Game, Refusal } from './game.ts';
import { turnSchema } from './round-schema.ts';
import { isOver, type Log, type Round, type Turn } from './round.ts';

export type Played<Puzzle, Move, Why> =
  { round: Round<Puzzle, Move> } | { refusal: Why | { kind: 'malformed' | 'over' } };

export const inOrder = (a: Turn, b: Turn): number => a.at - b.at || (a.id < b.id ? -1 : 1);

/** The turns that count. Late ones count only in a round that its day left unfinished. */
function countedTurns<P, M>(game: Game<P, unknown, M>, log: Log<P, M>): Turn<M>[] {
  const inTime = log.turns.filter(({ late }) => !late);
  if (inTime.length === log.turns.length) return inTime;
  const result = game.result(replay(game, { ...log, turns: inTime }), log.seenAt);
  return isOver(result) ? inTime : log.turns;
}

/** The state that a log comes to. Its turns were checked when they were made. */
export function replay<P, S, M>(game: Game<P, S, M>, log: Log<P, M>): S {
  return countedTurns(game, log).reduce(
    (state, turn) => game.apply(state, turn),
    game.start(log.puzzle),
  );
}

/** A log with its result worked out. */
export function roundOf<P, M>(
  game: Game<P, unknown, M>,
  source: Pick<Round<P, M>, 'mode' | 'key' | keyof Log | 'others'>,
): Round<P, M> {
  const { mode, key, puzzle, turns, seenAt, others } = source;
  const counted = countedTurns(game, source);
  const result = game.result(replay(game, source), seenAt);
  return {
    game: game.id,
    mode,
    key,
    puzzle,
    turns,
    seenAt,
    ...result,
    tags: counted.some(({ late }) => late) ? [...result.tags, 'late'] : result.tags,
    startedAt: counted[0]?.at ?? seenAt,
    finishedAt: isOver(result) ? (result.endsAt ?? counted.at(-1)?.at ?? seenAt) : null,
    ...(others?.length && { others }),
  };
}

export const newRound = <P, M>(
  game: Game<P, unknown, M>,
  start: Pick<Round<P>, 'mode' | 'key' | 'puzzle'>,
): Round<P, M> => roundOf(game, { ...start, turns: [], seenAt: 0 });

const withTurn = <P, M>(
  game: Game<P, unknown, M>,
  round: Round<P, M>,
  turn: Turn<M>,
): Round<P, M> =>
  roundOf(game, {
    ...round,
    turns: [...round.turns, turn].sort(inOrder),
    seenAt: Math.max(round.seenAt, turn.at),
  });

/** Why a parsed turn may not follow `state`, if it may not. A room keeps its state, and asks this. */
export function judge<S, M, Data, Why extends Refusal>(
  game: Pick<Game<unknown, S, M, Data, Why>, 'check' | 'result'>,
  state: S,
  turn: Turn<M>,
  data: Data,
): Why | { kind: 'over' } | null {
  const before = game.result(state, turn.at);
  return isOver(before) && !before.goesOn ? { kind: 'over' } : game.check(state, turn, data);
}

/**
 * The one way to make a move: parses it, checks it against the round as it stood at that moment,
 * and gives the round after it. A turn that is sent twice counts once.
 */
export function play<P, S, M, Data, Why extends Refusal>(
  game: Game<P, S, M, Data, Why>,
  round: Round<P, M>,
  offered: Turn,
  data: Data,
): Played<P, M, Why> {
  const parsed = v.safeParse(turnSchema(game), offered);
  if (!parsed.success) return { refusal: { kind: 'malformed' } };
  const turn = parsed.output;
  if (round.turns.some(({ id }) => id === turn.id)) return { round };
  const state = replay(game, { ...round, turns: round.turns.filter(({ at }) => at <= turn.at) });
  const refusal = judge(game, state, turn, data);
  return refusal ? { refusal } : { round: withTurn(game, round, turn) };
}

/** The round as it stands at `now`, watched or not. It is the same object unless that ends it. */
export function asOf<P, M>(game: Game<P, unknown, M>, round: Round<P, M>, now: Date): Round<P, M> {
  const { mode, key, endsAt, seenAt } = round;
  if (!isUnderWay(round)) return round;
  if (endsAt !== undefined) {
    return endsAt <= now.getTime() ? roundOf(game, { ...round, seenAt: endsAt }) : round;
  }
  const move = game.closingMove;
  const dayIsOver = mode === 'daily' && key < localDay(now) && !isInTime(key, now);
  return move && dayIsOver
    ? withTurn(game, round, { id: 'closing', by: '', at: seenAt + 1, move })
    : round;
}
