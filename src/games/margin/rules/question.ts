import { dailyRow } from '../../../core/bank.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import type { Scale } from './scale.ts';

/** A round's puzzle. It is stored whole, so a later edit to the bank cannot spoil history. */
export interface Question extends Scale {
  text: string;
  answer: number;
  /** Written after a figure. `year` marks a date, and a bare count has none. */
  unit: string;
  /** The answer can only be a whole number. */
  whole: boolean;
  subject: string;
  source: string;
  /** The year of a figure that can change. */
  year?: number;
  /** A line of context for the reveal. */
  note?: string;
}

export type Row = [
  template: number,
  text: string,
  answer: number,
  unit: string,
  low: number,
  high: number,
  kind: 'log' | 'linear' | 'whole',
  year?: number | null,
  note?: string,
];

export interface Template {
  id: string;
  subject: string;
  /** The data set and its licence. */
  source: string;
  /** Its figures change, so each question names a year. */
  dated: boolean;
}

export interface Bank {
  templates: Template[];
  daily: Row[];
  /** Never a daily question, so practice spoils no day. */
  practice: Row[];
}

export function questionOf({ templates }: Pick<Bank, 'templates'>, row: Row): Question {
  const [template, text, answer, unit, low, high, kind, year, note] = row;
  const { subject, source } = templates[template]!;
  const scale = { low, high, log: kind === 'log', whole: kind === 'whole' };
  const extras = { ...(year ? { year } : {}), ...(note ? { note } : {}) };
  return { text, answer, unit, ...scale, subject, source, ...extras };
}

/** Puzzle `number`, counted from 1. After the last one the list starts again. */
export const dailyQuestion = (bank: Bank, number: number): Question =>
  questionOf(bank, dailyRow(bank, number));

/**
 * The practice question that was asked least often, given those `asked` so far, oldest first.
 * It leaves the last subject if it can.
 */
export function practiceQuestion(
  bank: Bank,
  asked: readonly Pick<Question, 'text' | 'subject'>[],
  seed: string,
): Question {
  const times = new Map<string, number>();
  for (const { text } of asked) times.set(text, (times.get(text) ?? 0) + 1);
  const staleness = ({ text, subject }: Question): number =>
    2 * (times.get(text) ?? 0) + Number(subject === asked.at(-1)?.subject);
  return shuffled(bank.practice, seededRandom(seed))
    .map((row) => questionOf(bank, row))
    .reduce((best, question) => (staleness(question) < staleness(best) ? question : best));
}
