import * as v from 'valibot';
import { chosenSettings, defaultSettings, type Settings } from '../core/settings.ts';
import { store } from './index.ts';

// Each setting is a record of its own, so two devices' settings merge key by key. Only those that
// the player chose are stored.
const records = store.collection<string | boolean>({
  name: 'setting',
  schema: v.union([v.string(), v.boolean()]),
  merge: 'latest',
  scope: 'account',
  atHand: 'all',
});

export const settings = {
  chosen: (): Partial<Settings> => chosenSettings(records.peek),
  get: (): Settings => ({ ...defaultSettings, ...settings.chosen() }),
  change(patch: Partial<Settings>): void {
    for (const [name, value] of Object.entries(patch)) void records.save(name, value);
  },
  watch: records.watch,
};

// Being in use, they are read at each refresh, even where only the database has them.
settings.chosen();

/** Settings from a backup, as records to restore. */
export const settingRecords = (chosen: Partial<Settings>): [key: string, data: unknown][] =>
  Object.entries(chosen).map(([name, value]) => [`${records.kind.name}/${name}`, value]);
