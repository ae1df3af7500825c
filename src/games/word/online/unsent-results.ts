import * as v from 'valibot';
import { store } from '../../../store/index.ts';
import type { Value } from '../../../store/store.ts';
import { resultSchema, type PackResult } from '../packs/rules/pack.ts';

export interface Unsent {
  inbox: string;
  result: PackResult;
}

/** Pack results that the server has yet to take, the latest for each seat. */
export const unsentResults: Value<Unsent[]> = store.value(
  'unsentResults',
  [],
  v.array(v.object({ inbox: v.string(), result: resultSchema })),
);
