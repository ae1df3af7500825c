import { settingKind } from '../core/setting-kind.ts';
import { chosenSettings, defaultSettings, type Settings } from '../core/settings.ts';
import { store } from './index.ts';

// Only those that the player chose are stored.
const records = store.collection(settingKind);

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
