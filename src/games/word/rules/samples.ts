import { addDays, type Day } from '../../../core/calendar.ts';
import { seededRandom } from '../../../core/random.ts';
import { isOver, type Round } from '../../../core/round.ts';
import type { Settings } from '../../../core/settings.ts';
import type { Outcome } from './statistics.ts';

/** Four weeks, oldest first: the guesses of a win, `x` for a loss and `-` for a missed day. */
const FOUR_WEEKS = '4354-342453643x45354-x434253';

export const SAMPLE_PLAYERS = ['Mara', 'Theo', 'Priya', 'Jonah', 'Ruby'];

function sampleGame(key: Day, sign: string, tries: number): Outcome[] {
  if (sign === '-') return [];
  const guessCount = sign === 'x' ? tries : Math.min(Number(sign), tries);
  const status = sign === 'x' ? 'lost' : 'won';
  return [{ mode: 'daily', key, status, score: guessCount, tags: [], sample: true, startedAt: 0 }];
}

/** Samples fill an empty Stats only, unless the player has asked for them or removed them. */
export const showsSamples = (
  choice: Settings['samples'],
  dailies: readonly Pick<Round, 'status'>[],
): boolean => choice === 'shown' || (choice === 'untilPlayed' && !dailies.some(isOver));

/** The real daily games, with samples on the other days up to `lastDay`. They are never stored. */
export function withSamples(real: readonly Outcome[], lastDay: Day, tries: number): Outcome[] {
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
