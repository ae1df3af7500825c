import * as v from 'valibot';
import type { Kind } from '../../../core/kind.ts';
import { keySchema } from '../../../core/round-schema.ts';
import { finite } from '../../../core/schema.ts';

export interface MadePuzzle {
  id: string;
  /** What follows `#/p/` in its link. */
  code: string;
  word: string;
  from: string;
  createdAt: number;
}

export const madePuzzleKind: Kind<MadePuzzle> = {
  name: 'puzzle',
  schema: v.object({
    id: keySchema,
    code: keySchema,
    word: v.string(),
    from: v.string(),
    createdAt: finite,
  }),
  merge: 'latest',
  scope: 'account',
  idOf: ({ id }) => id,
};
