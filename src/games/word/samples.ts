import { brand } from 'virtual:brand';
import { addDays, isDay, type Day } from '../../core/calendar.ts';
import { isObject } from '../../core/json.ts';
import { store } from '../../store/index.ts';
import type { Value } from '../../store/store.ts';
import { today } from '../../ui/clock.ts';
import { SAMPLE_VERSION } from './rules/samples.ts';

/** Sample games are derived from this and never stored, so they cannot leak into real history. */
export interface Samples {
  sampleVersion: number;
  lastDay: Day;
  removed: boolean;
}

export const samples: Value<Samples | null> = store.value<Samples | null>(
  'samples',
  null,
  (data) => isObject(data) && isDay(data.lastDay),
);

export function showSamples(shown: boolean): void {
  samples.set({ sampleVersion: SAMPLE_VERSION, lastDay: addDays(today(), -1), removed: !shown });
}

/** The last day of the sample games, or nothing when they are off or removed. */
export async function ensureSampleDay(): Promise<Day | undefined> {
  if (!brand.samples) return undefined;
  const stored = await samples.read();
  if (stored?.sampleVersion !== SAMPLE_VERSION) showSamples(!stored?.removed);
  const { removed, lastDay } = samples.get()!;
  return removed ? undefined : lastDay;
}
