import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Schedule } from '../src/core/schedule.ts';

export const DIST = join(import.meta.dirname, '../dist');

/** Accepted guesses that are never answers. */
export const MISSES = ['tiles', 'doves', 'crows', 'banks', 'pumps', 'hyped'];

/** The schedule that a built site ships. */
export function builtSchedule(dist = DIST): Schedule {
  const file = readdirSync(join(dist, 'assets')).find((name) => /^schedule-.*json$/.test(name))!;
  return JSON.parse(readFileSync(join(dist, 'assets', file), 'utf8'));
}
