import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Day } from '../../core/calendar.ts';
import { InputError, type GameWords } from '../../maker/game-folder.ts';
import type { Speller } from '../../maker/spelling.ts';
import { isPartOfSpeech, type Layout } from '../../maker/word-file/columns.ts';
import { decodeText } from '../../maker/word-file/text.ts';
import type { Entry } from '../../maker/word-file/word-file.ts';
import { readBytes, readWords } from './read-file.ts';
import { describeLine, remarkOn, type Remark } from './wording.ts';

export const LIST_FILES = {
  answers: 'words/answers.txt',
  guesses: 'words/guesses.txt',
  definitions: 'words/definitions.tsv',
  dates: 'words/dates.csv',
  hints: 'words/hints.tsv',
} as const;

export type ListName = keyof typeof LIST_FILES;

/** The files under `words/` that a game's owner edits, as what they mean. */
export interface Lists {
  answers: string[];
  guesses: string[];
  definitions: Map<string, GameWords['definitions'][string]>;
  /** By word, what is shown before the first guess. */
  hints: Map<string, string>;
  /** The days with a word of their own; a title makes a day part of a themed run. */
  dates: Map<Day, { word: string; title: string }>;
}

export interface ListFile {
  text: string;
  entries: Entry[];
  faults: Remark[];
}

export const emptyListFile = (): ListFile => ({ text: '', entries: [], faults: [] });

export type ListFiles = Record<ListName, ListFile>;

const LAYOUTS: Partial<Record<ListName, Layout>> = {
  definitions: { word: 0, partOfSpeech: 1, meaning: 2 },
  dates: { date: 0, word: 1, title: 2 },
  hints: { word: 0, hint: 1 },
};

async function readListFile(dir: string, list: ListName, speller: Speller): Promise<ListFile> {
  const name = LIST_FILES[list];
  const path = join(dir, name);
  if (!existsSync(path)) return emptyListFile();
  const bytes = await readBytes(path, name);
  const options = { isOwnFile: true, layout: LAYOUTS[list] };
  const { entries, faults: unread } = await readWords(bytes, name, speller, options);
  const faults = unread.map((fault) => remarkOn(fault, speller));
  const wordOn = new Map<Day, string>();
  for (const { line, word: text, date } of list === 'dates' ? entries : []) {
    const other = date && wordOn.get(date);
    if (!date) faults.push({ line, text, says: 'has no date', kind: 'no date' });
    else if (!other || other === text) wordOn.set(date, text);
    else
      faults.push({ line, text, says: `is on ${date}, and so is "${other}"`, kind: 'same date' });
  }
  return { text: decodeText(bytes, speller.language.code), entries, faults };
}

export async function readListFiles(dir: string, speller: Speller): Promise<ListFiles> {
  return {
    answers: await readListFile(dir, 'answers', speller),
    guesses: await readListFile(dir, 'guesses', speller),
    definitions: await readListFile(dir, 'definitions', speller),
    dates: await readListFile(dir, 'dates', speller),
    hints: await readListFile(dir, 'hints', speller),
  };
}

/** Leaving out a mistyped answer would retire it unasked, so it stops the command instead. */
export function refuseFaults(files: ListFiles, lists: ListName[] = ['answers', 'dates']): void {
  for (const list of lists) {
    const { faults, entries } = files[list];
    if (faults.length === 0) continue;
    const remedy =
      entries.length === 0 && list === 'answers'
        ? 'No line fits brand.json: bring new answers with "tessera-game words import FILE --replace".'
        : `Mend or delete it${faults.length > 1 ? '; "tessera-game words check" lists the rest' : ''}.`;
    throw new InputError(`${LIST_FILES[list]}, ${describeLine(faults[0]!)}. ${remedy}`);
  }
}

/** A game shows one text after its word, so a hint stands in for a missing meaning. */
export const definitionOf = ({ meaning, hint }: Entry): string | undefined => meaning ?? hint;

export function addDefinition({ definitions }: Lists, entry: Entry): void {
  const { word, partOfSpeech = '' } = entry;
  const meaning = definitionOf(entry);
  if (meaning) definitions.set(word, [partOfSpeech, meaning]);
  // A line of two columns, among those of three.
  else if (partOfSpeech && !isPartOfSpeech(partOfSpeech)) definitions.set(word, ['', partOfSpeech]);
}

const wordsOf = (entries: Entry[]): string[] => [...new Set(entries.map(({ word }) => word))];

export function listsOf(files: ListFiles): Lists {
  const lists: Lists = {
    answers: wordsOf(files.answers.entries),
    guesses: wordsOf(files.guesses.entries),
    definitions: new Map(),
    hints: new Map(),
    dates: new Map(),
  };
  for (const entry of [...files.answers.entries, ...files.definitions.entries]) {
    addDefinition(lists, entry);
  }
  for (const { word, hint } of [...files.answers.entries, ...files.hints.entries]) {
    if (hint) lists.hints.set(word, hint);
  }
  for (const { date, word, title = '' } of [...files.answers.entries, ...files.dates.entries]) {
    if (date) lists.dates.set(date, { word, title });
  }
  return lists;
}
