import { isObject, isStrings } from '../core/json.ts';
import { store } from './index.ts';
import type { Value } from './store.ts';

export interface Player {
  id: string;
  name: string;
  createdAt: number;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export const isPlayer = (data: unknown): data is Player =>
  isObject(data) && isStrings([data.id, data.name]) && Number.isFinite(data.createdAt);

export const player: Value<Player> = store.value(
  'player',
  { id: randomId(), name: '', createdAt: Date.now() },
  isPlayer,
);
