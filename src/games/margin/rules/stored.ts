import type { Round } from '../../../core/round.ts';
import type { Typed } from './typed-range.ts';

/** A range that is not locked in yet, with the question it was meant for. */
export interface Draft extends Typed {
  text: string;
}

const has = (data: unknown, type: 'string' | 'number', fields: string[]): boolean =>
  fields.every((field) => typeof (data as Record<string, unknown> | null)?.[field] === type);

export const isDraft = (data: unknown): boolean => has(data, 'string', ['text', 'from', 'to']);

export function isSound({ puzzle, moves }: Round): boolean {
  if (!has(puzzle, 'string', ['text', 'unit', 'subject', 'source'])) return false;
  if (!has(puzzle, 'number', ['answer', 'low', 'high'])) return false;
  const { low, high, log } = puzzle as { low: number; high: number; log: unknown };
  return (
    low < high && (!log || low > 0) && moves.every((move) => has(move, 'number', ['from', 'to']))
  );
}
