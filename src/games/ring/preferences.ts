import * as v from 'valibot';
import { store } from '../../store/index.ts';
import type { Value } from '../../store/store.ts';

export interface Preferences {
  size: 'normal' | 'cosy' | 'compact';
  skips: boolean;
}

export const preferences: Value<Preferences> = store.value<Preferences>(
  'ringPreferences',
  { size: 'normal', skips: true },
  v.object({ size: v.picklist(['normal', 'cosy', 'compact']), skips: v.boolean() }),
);
