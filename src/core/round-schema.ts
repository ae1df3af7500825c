import * as v from 'valibot';
import { isDay } from './calendar.ts';
import type { Game } from './game.ts';
import type { Place, Round, Turn } from './round.ts';
import { finite, matching, moment, type Schema } from './schema.ts';

/** Fit for an address and for a record's key. */
export const keySchema: Schema<string> = matching(/^[^\p{Cc}\p{Cs}\uffff]{1,4096}$/u);

export const nameSchema: Schema<string> = matching(/^[\w-]{1,40}$/);

export const turnSchema = <Move>({ move }: { move: Schema<Move> }): Schema<Turn<Move>> =>
  v.object({
    id: v.string(),
    by: v.string(),
    at: moment,
    late: v.optional(v.literal(true)),
    move,
  }) as Schema<Turn<Move>>;

/** What every format of a round has. */
export const roundFields = {
  game: nameSchema,
  mode: nameSchema,
  key: keySchema,
  status: v.picklist(['playing', 'won', 'lost']),
  tags: v.array(v.string()),
  startedAt: moment,
  finishedAt: v.nullable(moment),
};

export const isWellPlaced = ({ mode, key }: Place): boolean =>
  mode !== 'daily' || (isDay(key) && key >= '1970');

export function roundSchema<P, M>(
  game: Pick<Game<P, unknown, M>, 'puzzle' | 'move'>,
): Schema<Round<P, M>> {
  const log = { puzzle: game.puzzle, turns: v.array(turnSchema(game)), seenAt: moment };
  return v.pipe(
    v.object({
      ...roundFields,
      ...log,
      score: finite,
      outOf: finite,
      endsAt: v.optional(finite),
      goesOn: v.optional(v.literal(true)),
      others: v.optional(v.array(v.object(log))),
    }),
    v.check((round) => isWellPlaced(round)),
  ) as Schema<Round<P, M>>;
}
