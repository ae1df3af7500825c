import { brand } from 'virtual:brand';
import { attempt } from '../core/attempt.ts';
import { store } from './index.ts';

// What older releases left on the device. The migrations load only when there is some.

const FORMAT_0_KEY = `${brand.id}.word-guess.v1`;

/** The whole state as one text, which is how format 0 kept it. */
export const format0 = {
  read: (): string | undefined => attempt(() => localStorage.getItem(FORMAT_0_KEY)) ?? undefined,
  remove: (): void => attempt(() => localStorage.removeItem(FORMAT_0_KEY)),
};

/** Keys that only format 1 writes. */
const FORMAT_1_KEYS = ['round/', 'value/settings', 'value/samples'];

const { records, watch } = store.inner;

export const hasFormat1AtHand = (): boolean =>
  FORMAT_1_KEYS.some((key) => records.options.journal.keys(key).length > 0);

export async function hasFormat1(): Promise<boolean> {
  const found = await Promise.all(FORMAT_1_KEYS.map((key) => records.list(key)));
  return found.some(({ size }) => size > 0);
}

/** Calls `listener` when a tab of a format 1 release, still open, may have saved something. */
export function watchFormat1(listener: () => void): void {
  for (const key of [...FORMAT_1_KEYS, 'value/player']) watch(key)(listener);
}
