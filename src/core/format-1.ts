import * as v from 'valibot';
import { attempt } from './attempt.ts';
import type { Game } from './game.ts';
import { inOrder, roundOf } from './play.ts';
import { roundFields, roundSchema } from './round-schema.ts';
import type { Place, Round, Turn } from './round.ts';
import type { Schema } from './schema.ts';

/** A round in format 1: bare moves, and a result that was stored beside them. */
export interface Format1Round
  extends Place, Pick<Round, 'status' | 'tags' | 'startedAt' | 'finishedAt'> {
  puzzle: unknown;
  moves: unknown[];
  limit?: number;
}

/** A game's own part of the migration. It may throw for a round that makes no sense. */
export type Upgrade = (
  round: Format1Round,
  /** When the last move was made, as far as is known. */
  lastAt: number,
) => { puzzle: unknown; turns: Omit<Turn, 'by'>[] };

export const format1Schema: Schema<Format1Round> = v.object({
  ...roundFields,
  puzzle: v.unknown(),
  moves: v.array(v.unknown()),
  limit: v.optional(v.number()),
});

/**
 * The round as a log, or nothing if it is damaged. A game names each turn after its move, so that
 * a round which is taken in twice, or has grown since, merges with itself.
 */
export function upgradeRound(
  { rules, upgrade }: { rules: Game; upgrade?: Upgrade },
  data: unknown,
  savedAt = 0,
): Round | undefined {
  return attempt(() => {
    const old = v.parse(format1Schema, data);
    const log = upgrade!(old, old.finishedAt ?? Math.max(old.startedAt, savedAt));
    const late = old.tags.includes('late') ? ({ late: true } as const) : {};
    const turns = log.turns.map((turn) => ({ ...turn, by: '', ...late })).sort(inOrder);
    const round = roundOf(rules, {
      ...old,
      puzzle: log.puzzle,
      turns,
      seenAt: turns.at(-1)?.at ?? 0,
    });
    return v.parse(roundSchema(rules), round);
  });
}
