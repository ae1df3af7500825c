import * as v from 'valibot';
import type { Kind } from './kind.ts';

/** Each setting is a record of its own, so two devices' settings merge key by key. */
export const settingKind: Kind<string | boolean> = {
  name: 'setting',
  schema: v.union([v.string(), v.boolean()]),
  merge: 'latest',
  scope: 'account',
  atHand: 'all',
};
