import Papa from 'papaparse';
import {
  emptyListFile,
  LIST_FILES,
  listsOf,
  type ListFile,
  type ListFiles,
  type Lists,
} from './lists.ts';

/** New contents by path within the game folder. */
export type FileTexts = Map<string, string>;

export const ANSWERS_COMMENT = '# The daily answers, one a line. Their order here does not matter.';
export const GUESSES_COMMENT =
  "# Guesses to accept besides the answers and the language's dictionary.";
export const DATES_HEADER = 'date,word,title';

const joinLines = (lines: string[]): string => `${lines.join('\n')}\n`;
const commentsIn = (text: string): string[] => text.match(/^#(?![,;\t|\d]).*/gm) ?? [];

function commentsOr(fallback: string, { text }: ListFile): string[] {
  const comments = commentsIn(text);
  return comments.length > 0 ? comments : [fallback];
}

const haveSameItems = (one: string[], other: string[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);

/** A file of one word a line keeps its order and comments; any other is written anew. */
function wordListText(file: ListFile, words: string[], comment: string): string {
  const lines = file.text.trimEnd().split('\n');
  const isPlain =
    file.text.trim() !== '' &&
    file.entries.every(({ line, word }) => lines[line - 1]?.split('#')[0]!.trim() === word);
  const unwritten = new Set(words);
  if (!isPlain) {
    const faults = file.faults.map(({ text, says }) => `# "${text}" ${says}`);
    return joinLines([...commentsOr(comment, file), ...faults, ...unwritten]);
  }
  const dropped = new Set<number>();
  for (const { line, word } of file.entries) if (!unwritten.delete(word)) dropped.add(line);
  return joinLines([...lines.filter((_, index) => !dropped.has(index + 1)), ...unwritten]);
}

const tabbed = (cells: string[]): string =>
  cells.some((cell) => cell.startsWith('"'))
    ? Papa.unparse([cells], { delimiter: '\t' })
    : cells.join('\t');

const TABLES = {
  definitions: {
    comment: '# A word, its part of speech (or nothing) and its meaning, with tabs between.',
    linesOf: ({ definitions }: Lists) =>
      [...definitions].map(([word, facts]) => tabbed([word, ...facts])),
  },
  hints: {
    comment: '# A word, a tab, and the hint that is shown before the first guess.',
    linesOf: ({ hints }: Lists) => [...hints].map(tabbed),
  },
};

function dateLines({ dates }: Lists): string[] {
  return [...dates].map(([day, { word, title }]) => Papa.unparse([[day, word, title]])).sort();
}

/** The files that must be written for `files` to mean `lists`. */
export function changedListTexts(files: ListFiles, lists: Lists): FileTexts {
  const texts: FileTexts = new Map();
  const before = listsOf(files);
  const comments = { answers: ANSWERS_COMMENT, guesses: GUESSES_COMMENT };
  for (const list of ['answers', 'guesses'] as const) {
    if (haveSameItems(before[list], lists[list]) && (files[list].text || list === 'guesses'))
      continue;
    texts.set(LIST_FILES[list], wordListText(files[list], lists[list], comments[list]));
  }
  // What is typed beside the words of answers.txt moves to its own file when that is written anew.
  const inOwnFiles = listsOf({ ...files, answers: emptyListFile() });
  for (const list of ['definitions', 'hints'] as const) {
    const { comment, linesOf } = TABLES[list];
    const wanted = linesOf(lists);
    if (haveSameItems(linesOf(inOwnFiles), wanted)) continue;
    const lines = files[list].text.split('\n');
    const unread = files[list].faults.map(({ line }) => lines[line - 1]!);
    const top = commentsOr(comment, files[list]);
    texts.set(LIST_FILES[list], joinLines([...top, ...wanted, ...unread]));
  }
  const dates = dateLines(lists);
  if (!haveSameItems(dateLines(inOwnFiles), dates)) {
    texts.set(
      LIST_FILES.dates,
      joinLines([...commentsIn(files.dates.text), DATES_HEADER, ...dates]),
    );
  }
  return texts;
}
