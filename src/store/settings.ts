import { isObject } from '../core/json.ts';
import { store } from './index.ts';
import type { Watch } from './store.ts';

export interface Settings {
  hard: boolean;
  strict: boolean;
  contrast: boolean;
  theme: 'system' | 'light' | 'dark';
  motion: 'system' | 'reduced' | 'full';
  sound: boolean;
  haptics: boolean;
  swapKeys: boolean;
  shareAddress: boolean;
  shareInWords: boolean;
}

export const defaultSettings: Settings = {
  hard: false,
  strict: false,
  contrast: false,
  theme: 'system',
  motion: 'system',
  sound: false,
  haptics: false,
  swapKeys: false,
  shareAddress: true,
  shareInWords: false,
};

export const isSettings = (data: unknown): data is Partial<Settings> =>
  isObject(data) &&
  Object.entries(defaultSettings).every(
    ([name, usual]) => !(name in data) || typeof data[name] === typeof usual,
  );

// Only what the player changed is stored, so a later release can add settings.
const changed = store.value<Partial<Settings>>('settings', {}, isSettings);

export const settings: { get(): Settings; change(patch: Partial<Settings>): void; watch: Watch } = {
  get: () => ({ ...defaultSettings, ...changed.get() }),
  change: (patch) => changed.set({ ...changed.get(), ...patch }),
  watch: changed.watch,
};
