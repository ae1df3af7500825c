import * as v from 'valibot';
import { store } from '../../../store/index.ts';
import { readScores, withScores } from './rules/skill-log.ts';

// Any value passes: a score that cannot be read is worked out again, with no need to say so.
const logs = store.collection({
  name: 'skill',
  schema: v.unknown(),
  merge: 'latest',
  scope: 'device',
});
const LOG = 'recent';

export const savedScores = async (): Promise<Map<string, number>> =>
  readScores(await logs.read(LOG));

export async function saveScores(scores: ReadonlyMap<string, number>): Promise<void> {
  await logs.save(LOG, withScores(await logs.read(LOG), scores));
}
