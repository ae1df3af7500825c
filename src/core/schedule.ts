import { daysBetween, isDay, wrap, type Day } from './calendar.ts';

export interface ThemedRun {
  from: Day;
  until: Day;
  title: string;
}

/** Which word falls on which day. Words are spelt as they are shown, accents included. */
export interface Schedule {
  /** The day of puzzle 1. */
  startDate: Day;
  /** One word a day from puzzle 1. */
  words: readonly string[];
  /** What repeats once `words` runs out; `words` itself unless given. */
  cycle?: readonly string[];
  /** Days that have a word of their own. */
  fixed?: Readonly<Record<Day, string>>;
  runs?: readonly ThemedRun[];
  /** By word, what may be shown before the first guess. The word itself is blanked out. */
  hints?: Readonly<Record<string, string>>;
}

export function puzzleNumber(day: Day, { startDate }: Pick<Schedule, 'startDate'>): number {
  if (!isDay(day)) throw new RangeError(`"${day}" is not a date of the form YYYY-MM-DD.`);
  return daysBetween(startDate, day) + 1;
}

export function dailyAnswer(day: Day, schedule: Schedule): string {
  const { words, cycle = words, fixed } = schedule;
  const index = puzzleNumber(day, schedule) - 1;
  return fixed?.[day] ?? words[index] ?? cycle[wrap(index - words.length, cycle.length)]!;
}

/** The words in use now: those that practice and the coach draw on. */
export const currentAnswers = ({ words, cycle = words }: Schedule): readonly string[] => cycle;

export function themeOf(day: Day, { runs }: Schedule): string | undefined {
  return runs?.find(({ from, until }) => from <= day && day <= until)?.title;
}
