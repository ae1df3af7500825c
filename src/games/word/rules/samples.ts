import { addDays, type Day } from '../../../core/calendar.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Outcome } from './statistics.ts';

/** Raise this when the samples change, and every device makes them anew. */
export const SAMPLE_VERSION = 1;
export const REAL_GAMES_TO_RETIRE = 3;

/** Four weeks, oldest first: the guesses of a win, `x` for a loss and `-` for a missed day. */
const FOUR_WEEKS = '4354-342453643x45354-x434253';

export const SAMPLE_PLAYERS = ['Mara', 'Theo', 'Priya', 'Jonah', 'Ruby'];

function sampleGame(key: Day, sign: string, tries: number): Outcome[] {
  if (sign === '-') return [];
  const guessCount = sign === 'x' ? tries : Math.min(Number(sign), tries);
  const status = sign === 'x' ? 'lost' : 'won';
  return [{ mode: 'daily', key, status, guessCount, late: false, sample: true, startedAt: 0 }];
}

/** The real daily games, with samples up to `lastDay` until enough real ones are finished. */
export function withSamples(real: readonly Outcome[], lastDay: Day, tries: number): Outcome[] {
  const finished = real.filter(({ status }) => status !== 'playing');
  if (finished.length >= REAL_GAMES_TO_RETIRE) return [...real];
  const taken = new Set(real.map(({ key }) => key));
  const samples = [...FOUR_WEEKS].flatMap((sign, index) =>
    sampleGame(addDays(lastDay, index + 1 - FOUR_WEEKS.length), sign, tries),
  );
  return [...samples.filter(({ key }) => !taken.has(key)), ...real];
}

/** A sample player's games on the given days: the same on every device. */
export function samplePlayerGames(name: string, days: readonly Day[], tries: number): Outcome[] {
  const signs = '2333344444455556x-';
  return days.flatMap((day) =>
    sampleGame(day, signs[Math.floor(seededRandom(name + day)() * signs.length)]!, tries),
  );
}
