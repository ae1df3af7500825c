import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Day } from '../../core/calendar.ts';
import { InputError, type GameWords } from '../../maker/game-folder.ts';
import type { Speller } from '../../maker/spelling.ts';
import { isPartOfSpeech } from '../../maker/word-file/columns.ts';
import { decodeText } from '../../maker/word-file/text.ts';
import {
  parseWordFile,
  type Entry,
  type ReadOptions,
  type Skipped,
  type WordFile,
} from '../../maker/word-file/word-file.ts';
import { readBytes } from './read-bytes.ts';

export const LIST_FILES = {
  answers: 'words/answers.txt',
  guesses: 'words/guesses.txt',
  definitions: 'words/definitions.tsv',
  dates: 'words/dates.csv',
} as const;

export type ListName = keyof typeof LIST_FILES;

/** The files under `words/` that a game's owner edits, as what they mean. */
export interface Lists {
  answers: string[];
  guesses: string[];
  definitions: Map<string, GameWords['definitions'][string]>;
  /** The days with a word of their own; a title makes a day part of a themed run. */
  dates: Map<Day, { word: string; title: string }>;
}

export interface ListFile extends WordFile {
  text: string;
}

export type ListFiles = Record<ListName, ListFile>;

const LAYOUTS: Partial<Record<ListName, ReadOptions['layout']>> = {
  definitions: { word: 0, partOfSpeech: 1, meaning: 2 },
  dates: { date: 0, word: 1, title: 2 },
};

async function readListFile(dir: string, list: ListName, speller: Speller): Promise<ListFile> {
  const name = LIST_FILES[list];
  const path = join(dir, name);
  if (!existsSync(path)) return { text: '', entries: [], headings: [], faults: [] };
  const bytes = await readBytes(path, name);
  const options = { isOwnFile: true, layout: LAYOUTS[list] };
  const file = await parseWordFile(bytes, name, speller, options);
  if (list === 'dates') {
    const wordOn = new Map<Day, string>();
    for (const { line, word, date } of file.entries) {
      const other = date && wordOn.get(date);
      if (!date) file.faults.push({ line, text: word, reason: 'has no date' });
      else if (!other || other === word) wordOn.set(date, word);
      else file.faults.push({ line, text: word, reason: `is on ${date}, and so is "${other}"` });
    }
  }
  return { ...file, text: decodeText(bytes, speller.language.code) };
}

export async function readListFiles(dir: string, speller: Speller): Promise<ListFiles> {
  return {
    answers: await readListFile(dir, 'answers', speller),
    guesses: await readListFile(dir, 'guesses', speller),
    definitions: await readListFile(dir, 'definitions', speller),
    dates: await readListFile(dir, 'dates', speller),
  };
}

export function describeLine({ line, text, reason }: Skipped): string {
  return `line ${line}: "${text.length > 60 ? `${text.slice(0, 60)}…` : text}" ${reason}`;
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

export function addDefinition({ definitions }: Lists, entry: Entry): void {
  const { word, partOfSpeech = '', meaning } = entry;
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
    dates: new Map(),
  };
  for (const entry of [...files.answers.entries, ...files.definitions.entries]) {
    addDefinition(lists, entry);
  }
  for (const { date, word, title = '' } of [...files.answers.entries, ...files.dates.entries]) {
    if (date) lists.dates.set(date, { word, title });
  }
  return lists;
}
