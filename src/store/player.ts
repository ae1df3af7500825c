import * as v from 'valibot';
import { finite, type Schema } from '../core/schema.ts';
import { store } from './index.ts';
import type { Value } from './store.ts';

/** Who makes this device's moves. The name is a setting; format 1 kept it here. */
export interface Player {
  id: string;
  name: string;
  createdAt: number;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export const playerSchema: Schema<Player> = v.object({
  id: v.string(),
  name: v.string(),
  createdAt: finite,
});

export const player: Value<Player> = store.value(
  'player',
  { id: randomId(), name: '', createdAt: Date.now() },
  playerSchema,
);
