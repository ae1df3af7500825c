import { isDay } from './calendar.ts';
import { isObject, isStrings, sameJson } from './json.ts';
import type { Round } from './round.ts';

/** In order of progress. */
const STATUSES: unknown[] = ['playing', 'lost', 'won'];
/** A board draws a row for each try, so a damaged limit must not reach it. */
const LARGEST_LIMIT = 100;

const isTime = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= 8.64e15;

export function isRound(value: unknown): value is Round {
  if (!isObject(value)) return false;
  const { mode, key, moves, limit, status, score = 0, outOf = 0, finishedAt } = value;
  return (
    isStrings([value.game, mode, key]) &&
    (mode !== 'daily' || isDay(key)) &&
    Array.isArray(moves) &&
    isStrings(value.tags) &&
    STATUSES.includes(status) &&
    [score, outOf].every(Number.isFinite) &&
    (limit === undefined ||
      (Number.isInteger(limit) &&
        (limit as number) <= LARGEST_LIMIT &&
        (limit as number) >= moves.length + Number(status === 'playing'))) &&
    isTime(value.startedAt) &&
    (finishedAt === null || isTime(finishedAt))
  );
}

function union<T>(first: T[], second: T[]): T[] {
  const seen = new Set(first.map((item) => JSON.stringify(item)));
  return [...first, ...second.filter((item) => !seen.has(JSON.stringify(item)))];
}

/**
 * Joins two tabs' copies of one round. It knows no game's rules, so a move left in the journal
 * can be recovered without loading them. In a round with a limit the last move is the one that
 * wins, so a move that raced it goes before it, and a race never turns a win into a loss.
 */
export function mergeRounds<R extends Round>(kept: R, incoming: R, now: number): R {
  const { limit, openEnded, finishedAt } = kept;
  const over = kept.status !== 'playing';
  const progress = STATUSES.indexOf(incoming.status) - STATUSES.indexOf(kept.status);
  // A copy begun after the end is a second play, not a race.
  if (over && !openEnded && (!limit || incoming.startedAt > finishedAt!)) return kept;
  if (!sameJson(kept.puzzle, incoming.puzzle)) {
    return !over && (progress || (incoming.moves.length && !kept.moves.length)) ? incoming : kept;
  }
  let moves = union(kept.moves, incoming.moves);
  const leader = progress > 0 || (!limit && moves.length > kept.moves.length) ? incoming : kept;
  let { status, finishedAt: ended } = progress > 0 ? incoming : kept;
  if (limit && status === 'won') {
    const winning = leader.moves.slice(-1);
    const others = moves.filter((move) => !sameJson(move, winning[0]));
    moves = [...others.slice(0, limit - 1), ...winning];
  } else if (limit && moves.length >= limit) {
    [moves, status, ended] = [moves.slice(0, limit), 'lost', ended ?? now];
  }
  const tags = union(kept.tags, incoming.tags);
  // Further moves never lower a score. The game works out the joint one when it next plays.
  const best = openEnded && { score: Math.max(kept.score ?? 0, incoming.score ?? 0) };
  return { ...leader, ...best, moves, tags, status, startedAt: kept.startedAt, finishedAt: ended };
}
