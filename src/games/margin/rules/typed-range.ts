import * as v from 'valibot';
import { figure } from './figures.ts';
import { checkRange, onScale, type Range, type Why } from './margin.ts';
import type { Question } from './question.ts';
import { readNumber, type NumberRefusal } from './read-number.ts';

export type End = keyof Range;
/** What the two fields hold. */
export type Typed = Record<End, string>;
export type TypedRefusal = Why | (NumberRefusal & { end: End });

/** A range that is not locked in yet, with the text of the question it was meant for. */
export const draftSchema = v.object(v.entriesFromList(['text', 'from', 'to'], v.string()));

export const ENDS: readonly End[] = ['from', 'to'];

/** What the fields hold before any move. */
export const wholeScale = ({ low, high, unit }: Question): Typed => ({
  from: figure(low, unit, 'short'),
  to: figure(high, unit, 'short'),
});

/** One field's number. `1.200` is 1200, as much of the world writes it, when only that is on the scale. */
export function readEnd(question: Question, text: string): number | NumberRefusal {
  const value = readNumber(text, question.unit);
  if (typeof value !== 'number' || onScale(question, value)) return value;
  const grouped = readNumber(
    text.replace(/^(\s*[1-9]\d{0,2})\.(?=\d{3}(?!\d))/, '$1,'),
    question.unit,
  );
  return typeof grouped === 'number' && onScale(question, grouped) ? grouped : value;
}

/** The range that the fields describe, or the first reason why it cannot be locked in. */
export function readRange(question: Question, typed: Typed): Range | TypedRefusal {
  const range = { from: 0, to: 0 };
  for (const end of ENDS) {
    const value = readEnd(question, typed[end]);
    if (typeof value !== 'number') return { ...value, end };
    range[end] = value;
  }
  return checkRange(question, range) ?? range;
}
