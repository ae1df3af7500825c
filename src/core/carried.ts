import * as v from 'valibot';
import type { Kind } from './kind.ts';
import { between, daySchema, matching } from './schema.ts';

/** Over 27 years of daily games. */
export const MOST_CARRIED = 9999;

export const EARLIEST_CARRIED = '2000-01-01';

const count = between(0, MOST_CARRIED);

const schema = v.pipe(
  v.object({
    /** The game here that carries them on. */
    game: matching(/^[\w-]{1,40}$/),
    played: count,
    won: count,
    current: count,
    best: count,
    /** The day on which the current streak stood at `current`. */
    lastDay: daySchema,
    /** Wins in one guess, in two, and so on. Empty if not known. */
    distribution: v.array(count),
  }),
  v.check(
    ({ played, won, best, current, lastDay }) =>
      current <= best && best <= won && won <= played && lastDay >= EARLIEST_CARRIED,
  ),
);

/** Figures brought from another game. They are the player's word, so no board or circle reads them. */
export type Carried = v.InferOutput<typeof schema>;

export const carriedKind: Kind<Carried> = {
  name: 'carried',
  schema,
  merge: 'latest',
  scope: 'account',
  idOf: ({ game }) => game,
  atHand: 'all',
};
