import type { Game } from './game.ts';
import { canonicalJson, compareJson } from './json.ts';
import type { Kind } from './kind.ts';
import { groupBy } from './lists.ts';
import { inOrder, roundOf } from './play.ts';
import { roundSchema } from './round-schema.ts';
import { isOver, type Log, type Round, type Turn } from './round.ts';

const STANDING = { won: 0, lost: 1, playing: 2 };

/** Joins copies of one log by turn id. Should copies of a turn differ, the earliest stands. */
function joinLogs<P, M>(logs: Log<P, M>[]): Log<P, M> {
  const turns = new Map<string, Turn<M>>();
  for (const turn of logs.flatMap((log) => log.turns)) {
    const twin = turns.get(turn.id);
    if (!twin || (turn.at - twin.at || compareJson(turn, twin)) < 0) turns.set(turn.id, turn);
  }
  return {
    puzzle: logs[0]!.puzzle,
    turns: [...turns.values()].sort(inOrder),
    seenAt: Math.max(...logs.map(({ seenAt }) => seenAt)),
  };
}

const isLate = ({ tags }: Round): number => Number(tags.includes('late'));

/** Finished before unfinished, on its day before late, won before lost, and then the earlier. */
const bestFirst = (a: Round, b: Round): number =>
  Number(isOver(b)) - Number(isOver(a)) ||
  isLate(a) - isLate(b) ||
  STANDING[a.status] - STANDING[b.status] ||
  a.startedAt - b.startedAt ||
  compareJson(a, b);

/**
 * Joins two copies of a round, in a way that is commutative, associative and idempotent. Logs of
 * the same puzzle are pooled. Any others are all kept, so that the order of joining cannot matter.
 */
export function mergeRounds<P, M>(
  game: Game<P, unknown, M>,
  a: Round<P, M>,
  b: Round<P, M>,
): Round<P, M> {
  const logs = [a, b].flatMap((round) => [round, ...(round.others ?? [])]);
  const pools = groupBy(logs, ({ puzzle, turns }) =>
    canonicalJson([puzzle, game.oneSitting && turns[0]?.id]),
  );
  const [best, ...rest] = [...pools.values()]
    .map((copies) => roundOf(game, { mode: a.mode, key: a.key, ...joinLogs(copies) }))
    .sort(bestFirst);
  const others = rest.map(({ puzzle, turns, seenAt }) => ({ puzzle, turns, seenAt }));
  return others.length > 0 ? { ...best!, others } : best!;
}

/** How a game's rounds are stored and exchanged. */
export const roundKind = <P, M>(game: Game<P, unknown, M>): Kind<Round<P, M>> => ({
  name: `log/${game.id}`,
  schema: roundSchema(game),
  merge: (a, b) => mergeRounds(game, a, b),
  scope: 'account',
  idOf: ({ mode, key }) => `${mode}/${key}`,
  growsOnly: true,
  atHand: 'latest',
});
