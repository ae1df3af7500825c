import * as v from 'valibot';
import type { Result } from '../../../core/round.ts';
import { between, type Schema } from '../../../core/schema.ts';
import type { RingSize } from './puzzle.ts';
import { parSeconds, SIZES } from './state.ts';

/** How a game ended, with nothing of its puzzle. It is all that a history keeps of a room's. */
export interface RingRecord {
  size: RingSize;
  players: number;
  how: 'solved' | 'timeUp' | 'gaveUp';
  seconds: number;
  /** How each meta word was obtained. */
  metas: ('tiles' | 'guess' | 'missed')[];
  again?: true;
}

export const recordSchema: Schema<RingRecord> = v.object({
  size: v.picklist(SIZES),
  players: between(1, 7),
  how: v.picklist(['solved', 'timeUp', 'gaveUp']),
  seconds: between(0, Number.MAX_SAFE_INTEGER),
  metas: v.pipe(v.array(v.picklist(['tiles', 'guess', 'missed'])), v.maxLength(7)),
  again: v.optional(v.literal(true)),
});

export const scoreOf = ({ metas }: RingRecord): number =>
  metas.filter((how) => how !== 'missed').length;

export const resultOf = (record: RingRecord): Result => ({
  status: record.how === 'solved' ? 'won' : 'lost',
  score: scoreOf(record),
  outOf: record.size,
  tags: [
    ...(record.seconds > parSeconds(record.size) ? ['overtime'] : []),
    ...(record.again ? ['replay'] : []),
  ],
});

/** Each grade, with the most that it allows as a multiple of par. */
export const GRADES = { 'A+': 0.75, A: 1, B: 1.5, C: 2.5, D: Infinity };
export type Grade = keyof typeof GRADES;

/** At the limit, the time is what the whole game would have taken at that pace. */
export function gradeOf(record: RingRecord): Grade | null {
  if (record.how === 'gaveUp') return null;
  const pace = (record.seconds * record.size) / (scoreOf(record) * parSeconds(record.size));
  return (Object.keys(GRADES) as Grade[]).find((grade) => pace <= GRADES[grade]) ?? 'D';
}
