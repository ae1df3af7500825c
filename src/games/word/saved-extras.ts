import { isObject, isStrings } from '../../core/json.ts';
import { store } from '../../store/index.ts';
import type { Collection, Value } from '../../store/store.ts';
import type { MadePuzzle } from './rules/loose-state.ts';

export const isMadePuzzle = (data: unknown): data is MadePuzzle =>
  isObject(data) &&
  isStrings([data.id, data.code, data.word, data.from]) &&
  Number.isFinite(data.createdAt);

export const PUZZLES = 'puzzle';

export const madePuzzles: Collection<MadePuzzle> = store.collection(PUZZLES, isMadePuzzle);

export const recentPractice: Value<string[]> = store.value<string[]>(
  'recentPractice',
  [],
  isStrings,
);

/** The key of the practice game on the board. */
export const practiceKey: Value<string> = store.value('practiceKey', '', (data) =>
  isStrings([data]),
);
