import { addDays, daysBetween, type Day } from '../../core/calendar.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { dailyAnswer, type Schedule, type ThemedRun } from '../../core/schedule.ts';

/** What the game's owner asks for: the files that they edit. */
export interface Wishes {
  startDate: Day;
  answers: readonly string[];
  fixed: Readonly<Record<Day, string>>;
}

/** What players are promised. */
export type Plan = Required<Omit<Schedule, 'runs' | 'hints'>>;

export interface ChangedDay {
  day: Day;
  /** Undefined before puzzle 1. */
  before: string | undefined;
  after: string | undefined;
}

/** Tomorrow has begun in other time zones, and their tomorrow may be cached. */
export const lastLockedDay = (today: Day): Day => addDays(today, 2);

/** Sorted first, so that the order of a file never matters. */
const dealt = (words: readonly string[]): string[] =>
  shuffled([...words].sort(), seededRandom('schedule'));

export function draftPlan({ startDate, answers, fixed }: Wishes): Plan {
  const words = dealt(answers);
  return { startDate, words, cycle: words, fixed };
}

/** The plan's words with whole cycles added until they reach `day`. No day changes. */
function laidOutThrough(day: Day, plan: Plan): string[] {
  const words = [...plan.words];
  const needed = daysBetween(plan.startDate, day) + 1;
  while (words.length < needed) for (const word of plan.cycle) words.push(word);
  return words;
}

/** Fills each place of a retired word, from `first` on, with the word from the far end. */
function withStandIns(words: string[], retired: Set<string>, first: number): string[] {
  for (let index = Math.max(first, 0); index < words.length; index++) {
    while (index < words.length && retired.has(words[index]!)) {
      const standIn = words.pop()!;
      if (index < words.length) words[index] = standIn;
    }
  }
  return words;
}

function without(words: readonly string[], others: readonly string[]): string[] {
  const unwanted = new Set(others);
  return words.filter((word) => !unwanted.has(word));
}

function haveSameFixedDays(one: Plan['fixed'], other: Plan['fixed']): boolean {
  const days = Object.keys(one);
  return days.length === Object.keys(other).length && days.every((day) => one[day] === other[day]);
}

/**
 * The least change to `plan` that grants the wishes. A retired word keeps its locked days, or with
 * `force` only its past ones. With nothing to grant this is `plan` itself, whatever the date.
 */
export function revisedPlan(plan: Plan, wishes: Wishes, today: Day, force: boolean): Plan {
  const added = dealt(without(wishes.answers, plan.cycle));
  const retired = new Set(without(plan.cycle, wishes.answers));
  if (added.length + retired.size === 0 && haveSameFixedDays(plan.fixed, wishes.fixed)) return plan;

  const keptThrough = force ? addDays(today, -1) : lastLockedDay(today);
  const words = laidOutThrough(lastLockedDay(today), plan).concat(added);
  for (const [day, word] of Object.entries(plan.fixed)) {
    const index = daysBetween(plan.startDate, day);
    if (index >= 0 && day <= keptThrough && !wishes.fixed[day]) words[index] = word;
  }
  return {
    startDate: plan.startDate,
    words: withStandIns(words, retired, daysBetween(plan.startDate, keptThrough) + 1),
    cycle: withStandIns(plan.cycle.concat(added), retired, 0),
    fixed: wishes.fixed,
  };
}

/** A new shuffle from `today` on, after the days that were played. */
export function restartedPlan(plan: Plan, wishes: Wishes, today: Day): Plan {
  const length = Math.max(daysBetween(plan.startDate, today), 0);
  const past = Array.from({ length }, (_, index) =>
    dailyAnswer(addDays(plan.startDate, index), plan),
  );
  const fresh = draftPlan(wishes);
  return { ...fresh, words: past.concat(fresh.words) };
}

/** The puzzles through `last` whose word or number differs between two plans. */
export function changedDays(old: Plan, next: Plan, last: Day): ChangedDay[] {
  const wordOn = (day: Day, plan: Plan): string | undefined =>
    day < plan.startDate ? undefined : dailyAnswer(day, plan);
  const first = old.startDate < next.startDate ? old.startDate : next.startDate;
  const changes: ChangedDay[] = [];
  for (let day = first; day <= last; day = addDays(day, 1)) {
    const [before, after] = [wordOn(day, old), wordOn(day, next)];
    if (before !== after || old.startDate !== next.startDate) changes.push({ day, before, after });
  }
  return changes;
}

/** Joins neighbouring days of one title. */
export function themedRuns(titles: Iterable<[Day, string]>): ThemedRun[] {
  const runs: ThemedRun[] = [];
  for (const [day, title] of [...titles].filter(([, title]) => title).sort()) {
    const last = runs.at(-1);
    if (last?.title === title && addDays(last.until, 1) === day) last.until = day;
    else runs.push({ from: day, until: day, title });
  }
  return runs;
}

export const repeatsWhole = ({ words, cycle }: Plan): boolean =>
  words.length === cycle.length && words.every((word, index) => word === cycle[index]);

/** The plan as the site takes it, without the parts that say nothing. */
export function siteSchedule(plan: Plan, runs: ThemedRun[]): Schedule {
  const { startDate, words, cycle, fixed } = plan;
  return {
    startDate,
    words,
    ...(!repeatsWhole(plan) && { cycle }),
    ...(Object.keys(fixed).length > 0 && { fixed }),
    ...(runs.length > 0 && { runs }),
  };
}
