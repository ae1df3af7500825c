import { isObject, isStrings, sameJson } from './json.ts';
import type { Round } from './round.ts';

const isTime = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= 8.64e15;

export function isRound(value: unknown): value is Round {
  return (
    isObject(value) &&
    isStrings([value.game, value.mode, value.key]) &&
    Array.isArray(value.moves) &&
    isStrings(value.tags) &&
    ['playing', 'won', 'lost'].includes(value.status as string) &&
    [value.limit, value.score, value.outOf].every((n) => n === undefined || Number.isFinite(n)) &&
    isTime(value.startedAt) &&
    (value.finishedAt === null || isTime(value.finishedAt))
  );
}

/**
 * Joins two tabs' copies of one round. It knows no game's rules, so a move left in the
 * journal can be recovered without loading them. A round that is over never changes.
 */
export function mergeRounds<R extends Round>(kept: R, incoming: R, now: number): R {
  const decided = kept.status !== 'playing';
  if (decided && !kept.openEnded) return kept;
  if (!sameJson(kept.puzzle, incoming.puzzle)) {
    return decided || (incoming.status === 'playing' && kept.moves.length > 0) ? kept : incoming;
  }
  const known = new Set(kept.moves.map((move) => JSON.stringify(move)));
  const added = incoming.moves.filter((move) => !known.has(JSON.stringify(move)));
  const moves = [...kept.moves, ...added];
  const merged = {
    ...(added.length > 0 || (!decided && incoming.status !== 'playing') ? incoming : kept),
    ...(decided && { status: kept.status, finishedAt: kept.finishedAt }),
    moves,
    tags: [...new Set([...kept.tags, ...incoming.tags])],
    startedAt: kept.startedAt,
  };
  const { limit = Infinity } = merged;
  if (moves.length < limit) return merged;
  if (merged.status === 'won') {
    return { ...merged, moves: [...moves.slice(0, limit - 1), moves.at(-1)] };
  }
  const finishedAt = merged.finishedAt ?? now;
  return { ...merged, moves: moves.slice(0, limit), status: 'lost', finishedAt };
}
