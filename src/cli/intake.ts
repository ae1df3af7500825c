import { addDefinition, definitionOf, type Lists } from '../build/words/lists.ts';
import type { Circumstances } from '../build/words/settle.ts';
import type { Remark } from '../build/words/wording.ts';
import { addDays, daysBetween } from '../core/calendar.ts';
import type { ThemedRun } from '../core/schedule.ts';
import type { Entry } from '../maker/word-file/word-file.ts';

export type Run = ThemedRun;

/** What an import did to the lists. */
export interface Intake {
  added: string[];
  /** Words that were given a day of their own. */
  dated: string[];
  defined: number;
  hinted: number;
  skipped: Remark[];
}

type Setting = Pick<Circumstances, 'speller' | 'startDate'>;

const noIntake = (): Intake => ({ added: [], dated: [], defined: 0, hinted: 0, skipped: [] });

function skip({ skipped }: Intake, { line, word }: Entry, kind: string, says: string): void {
  skipped.push({ line, text: word, kind, says });
}

/** Calls `take` for each entry that is neither among `known` nor a repeat. */
function eachNew(
  entries: Entry[],
  known: string[],
  { speller }: Setting,
  intake: Intake,
  take: (entry: Entry) => void,
): void {
  const lineOf = new Map<string, number>();
  for (const word of known) lineOf.set(speller.played(word), -1);
  for (const entry of entries) {
    const played = speller.played(entry.word);
    const line = lineOf.get(played);
    if (line === undefined) {
      lineOf.set(played, entry.line);
      take(entry);
    } else if (line < 0) {
      skip(intake, entry, 'already in the game', 'is already in the game');
    } else {
      skip(intake, entry, 'repeats', `repeats line ${line}`);
    }
  }
}

function takeTexts(lists: Lists, entries: Entry[], intake: Intake): void {
  for (const entry of entries) {
    if (entry.hint && lists.hints.get(entry.word) !== entry.hint) {
      lists.hints.set(entry.word, entry.hint);
      intake.hinted++;
    }
    const definition = definitionOf(entry);
    if (!definition || lists.definitions.get(entry.word)?.[1] === definition) continue;
    addDefinition(lists, entry);
    intake.defined++;
  }
}

/** Fixes the dates of the entries that have one, and returns those days. */
function takeDates(
  lists: Lists,
  entries: Entry[],
  { startDate }: Setting,
  intake: Intake,
): Set<string> {
  const lineOn = new Map<string, number>();
  for (const entry of entries) {
    const { date, word, line } = entry;
    if (!date) continue;
    if (date < startDate) {
      skip(intake, entry, 'before puzzle 1', `is dated ${date}, before puzzle 1 on ${startDate}`);
    } else if (lineOn.has(date)) {
      skip(intake, entry, 'same date', `is dated ${date}, as line ${lineOn.get(date)} is`);
    } else {
      lineOn.set(date, line);
      lists.dates.set(date, { word, title: entry.title ?? lists.dates.get(date)?.title ?? '' });
      intake.dated.push(word);
    }
  }
  return new Set(lineOn.keys());
}

export function takeGuesses(lists: Lists, entries: Entry[], setting: Setting): Intake {
  const intake = noIntake();
  eachNew(entries, lists.guesses, setting, intake, ({ word }) => intake.added.push(word));
  lists.guesses = lists.guesses.concat(intake.added);
  return intake;
}

/** A word with a date stays out of the cycle, so that it changes no day but its own. */
export function takeAnswers(lists: Lists, entries: Entry[], setting: Setting): Intake {
  const intake = noIntake();
  const add = ({ word }: Entry): number => intake.added.push(word);
  takeTexts(lists, entries, intake);
  takeDates(lists, entries, setting, intake);
  const undated = entries.filter(({ date }) => !date);
  eachNew(undated, lists.answers, setting, intake, add);
  // The days between the dates need words too.
  if (lists.answers.length + undated.length === 0) eachNew(entries, [], setting, noIntake(), add);
  lists.answers = lists.answers.concat(intake.added);
  return intake;
}

/** The words take the run's free days in the file's order, and start again if they run out. */
export function takeRun(lists: Lists, entries: Entry[], setting: Setting, run: Run): Intake {
  const intake = noIntake();
  takeTexts(lists, entries, intake);
  const taken = takeDates(lists, entries, setting, intake);
  const length = daysBetween(run.from, run.until) + 1;
  const days = Array.from({ length }, (_, index) => addDays(run.from, index));
  const free = days.filter((day) => !taken.has(day));

  const words: string[] = [];
  const undated = entries.filter(({ date }) => !date);
  eachNew(undated, [], setting, intake, (entry) => {
    if (words.length < free.length) words.push(entry.word);
    else skip(intake, entry, 'no day left', 'has no day left in the run');
  });
  const fillers = words.length > 0 ? words : entries.map(({ word }) => word);
  free.forEach((day, index) =>
    lists.dates.set(day, { word: fillers[index % fillers.length]!, title: '' }),
  );
  for (const day of days) lists.dates.get(day)!.title = run.title;
  intake.dated = intake.dated.concat(words);
  return intake;
}
