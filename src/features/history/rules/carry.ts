import { addDays, isDay, type Day } from '../../../core/calendar.ts';
import { EARLIEST_CARRIED, MOST_CARRIED, type Carried } from '../../../core/carried.ts';
import { compareText } from '../../../core/lists.ts';
import { streaks } from '../../../core/streaks.ts';

export type Figures = Omit<Carried, 'game'>;

/** The form, as it was typed. */
export interface Typed extends Record<'played' | 'rate' | 'current' | 'best' | 'lastDay', string> {
  distribution: string[];
}

export interface Refusal {
  /** The field to mend. A number is a place in the distribution. */
  field: Exclude<keyof Typed, 'distribution'> | number;
  reason:
    | 'notCount'
    | 'nonePlayed'
    | 'notRate'
    | 'noSuchRate'
    | 'overBest'
    | 'overPlayed'
    | 'overWins'
    | 'twoStreaks'
    | 'noBest'
    | 'wrongSum'
    | 'notDay'
    | 'dayToCome';
  values?: Record<string, number>;
}

const sumOf = (counts: number[]): number => counts.reduce((sum, n) => sum + n, 0);

/** A whole number, which may group its thousands as any statistics screen does. */
function readCount(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim();
  const n = /^(\d+|\d{1,3}([,.' ]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, '')) : NaN;
  return n <= MOST_CARRIED ? n : undefined;
}

function readRate(text: string): number | undefined {
  const digits = /^(\d+([.,]\d+)?)\s*%?$/.exec(text.normalize('NFKC').trim())?.[1];
  const rate = Number(digits?.replace(',', '.'));
  return rate <= 100 ? rate : undefined;
}

/** The counts of wins that a screen could show as `rate`, however it rounds. The nearest first. */
function possibleWins(played: number, rate: number): number[] {
  const miss = (won: number): number => Math.abs(100 * won - rate * played);
  const nearest = Math.round((played * rate) / 100);
  return Array.from({ length: played + 1 }, (_, won) => won)
    .filter((won) => miss(won) < played || (won === nearest && miss(won) === played))
    .sort((a, b) => miss(a) - miss(b) || b - a);
}

/** The figures, or the first thing wrong with them. `knownWins` is kept while it still fits. */
export function readFigures(typed: Typed, today: Day, knownWins?: number): Figures | Refusal {
  const [played, current, best] = [typed.played, typed.current, typed.best].map(readCount);
  const rate = readRate(typed.rate);
  const { lastDay } = typed;
  if (played === undefined) return { field: 'played', reason: 'notCount' };
  if (played === 0) return { field: 'played', reason: 'nonePlayed' };
  if (rate === undefined) return { field: 'rate', reason: 'notRate' };
  if (current === undefined) return { field: 'current', reason: 'notCount' };
  if (best === undefined) return { field: 'best', reason: 'notCount' };
  if (current > best) return { field: 'current', reason: 'overBest', values: { current, best } };
  if (best > played) return { field: 'best', reason: 'overPlayed', values: { best, played } };

  const possible = possibleWins(played, rate);
  if (possible.length === 0)
    return { field: 'rate', reason: 'noSuchRate', values: { played, rate } };
  const most = Math.max(...possible);
  // A current streak that is shorter than the best is a second run of wins.
  const fewest = current < best ? best + current : best;
  const values = { played, rate, current, best, most, fewest };
  if (best > most) return { field: 'best', reason: 'overWins', values };
  if (fewest > most) return { field: 'current', reason: 'twoStreaks', values };
  const fitting = possible.filter((won) => won >= fewest && (best > 0 || won === 0));
  if (fitting.length === 0) return { field: 'best', reason: 'noBest' };

  if (!isDay(lastDay) || lastDay < EARLIEST_CARRIED) return { field: 'lastDay', reason: 'notDay' };
  if (lastDay > today) return { field: 'lastDay', reason: 'dayToCome' };

  const figures = { played, current, best, lastDay };
  const likely = fitting.find((won) => won === knownWins) ?? fitting[0]!;
  if (typed.distribution.every((text) => !text.trim()))
    return { ...figures, won: likely, distribution: [] };
  const counts = typed.distribution.map((text) => readCount(text.trim() || '0'));
  if (counts.includes(undefined)) return { field: counts.indexOf(undefined), reason: 'notCount' };
  const distribution = counts as number[];
  const sum = sumOf(distribution);
  if (!fitting.includes(sum))
    return { field: 0, reason: 'wrongSum', values: { ...values, sum, won: likely } };
  return { ...figures, won: sum, distribution };
}

/** Figures as the form shows them. Wins in more guesses than `tries` join the last row. */
export function toTyped(figures: Figures, tries: number): Typed {
  const { played, won, current, best, lastDay, distribution } = figures;
  const row = (at: number): number =>
    sumOf(distribution.slice(at, at === tries - 1 ? undefined : at + 1));
  return {
    played: `${played}`,
    rate: `${Math.round((100 * won) / (played || 1))}`,
    current: `${current}`,
    best: `${best}`,
    lastDay,
    distribution: Array.from({ length: tries }, (_, at) =>
      distribution.length > 0 ? `${row(at)}` : '',
    ),
  };
}

/** One day's result. `guesses` is null for a loss. */
export interface DayResult {
  day: Day;
  guesses: number | null;
}

/** The figures that one or more results come to, as of the last of them. */
export function figuresOf(results: readonly DayResult[]): Figures {
  const lastDay = results
    .map(({ day }) => day)
    .sort(compareText)
    .at(-1)!;
  const wins = results.filter(({ guesses }) => guesses !== null);
  const distribution: number[] = [];
  for (const { guesses } of wins)
    distribution[guesses! - 1] = (distribution[guesses! - 1] ?? 0) + 1;
  return {
    played: results.length,
    won: wins.length,
    ...streaks(
      wins.map(({ day }) => day),
      [],
      addDays(lastDay, 1),
    ),
    lastDay,
    distribution: Array.from(distribution, (count = 0) => count),
  };
}
