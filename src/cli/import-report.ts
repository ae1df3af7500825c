import { describeColumn, describeSheets, remarkOn, type Remark } from '../build/words/wording.ts';
import type { ColumnUse } from '../maker/word-file/column-uses.ts';
import type { WordFile } from '../maker/word-file/word-file.ts';
import type { ImportOptions } from './commands/import.ts';
import type { Game } from './game.ts';
import { count, describeRemarks, someOf } from './wording.ts';

/** Names the length that suits the file, if that is not the game's. */
export function lengthAdvice({ entries, faults }: WordFile, { brand }: Game): string[] {
  const counts = new Map<number, number>();
  for (const { reason } of faults) {
    if (reason.code !== 'wrong-length' || reason.length < 4 || reason.length > 8) continue;
    counts.set(reason.length, (counts.get(reason.length) ?? 0) + 1);
  }
  const [length, most = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const lengths = [brand.wordLength, brand.maxWordLength, ...counts.keys()];
  const range = `[${Math.min(...lengths)}, ${Math.max(...lengths)}]`;
  const left = [...counts.values()].reduce((sum, each) => sum + each, 0);
  const isMixed = counts.size > 1 || brand.wordLength < brand.maxWordLength;
  const widen = `For words of mixed lengths, set "wordLength" to ${range} in brand.json and import again.`;
  const mixed = isMixed && left > entries.length ? [widen] : [];
  if (most <= entries.length || brand.wordLength < brand.maxWordLength) return mixed;
  return [
    `This game's words all have ${brand.wordLength} letters. For the ${count(most, 'word')} of ` +
      `${length} letters, set "wordLength" to ${length} in brand.json and import with --replace.`,
    ...mixed,
  ];
}

/** Why this import had no use for a column, if it had none. */
function whyUnused({ use }: ColumnUse, all: ColumnUse[], options: ImportOptions): string | false {
  const has = (wanted: string): boolean => all.some((column) => column.use === wanted);
  if (use === 'word') return false;
  if (options.guesses) return 'guesses are only words';
  if (use === 'spare') return 'another column of that kind was; --column chooses the words';
  if (use === 'unknown')
    return 'head it Definition, Hint, Date or Title, or take words with --column';
  if (use === 'partOfSpeech') return !has('meaning') && !has('hint') && 'it needs a definition';
  if (use === 'title' && options.from) return 'a themed run takes its title from --title';
  return use === 'title' && !has('date') && 'a title needs a date';
}

function describeUnused({ columns, otherSheets }: WordFile, options: ImportOptions): string[] {
  const byCause = new Map<string, string[]>();
  for (const column of columns) {
    const cause = whyUnused(column, columns, options);
    if (cause) byCause.set(cause, [...(byCause.get(cause) ?? []), describeColumn(column)]);
  }
  const lines = [...byCause].map(([cause, all]) => `Column ${someOf(all, 20)} not used: ${cause}.`);
  if (otherSheets.length > 0 && options.sheet === undefined) {
    lines.push(
      `Not read: ${describeSheets(otherSheets)}. --sheet NAME reads another sheet or list.`,
    );
  }
  return lines;
}

/** All that was in the file and is not in the game. */
export function describeLeftOut(
  source: WordFile,
  declined: Remark[],
  { speller }: Game,
  options: ImportOptions,
): string[] {
  const unread = [...source.headings, ...source.faults];
  const remarks = unread.map((each) => remarkOn(each, speller)).concat(declined);
  const lines = describeRemarks(remarks, options.verbose).map((text) => `Skipped ${text}.`);
  const doubtful = source.headings.find(({ text }) => speller.fits(text));
  if (doubtful && options.skip === undefined) {
    const skip = Math.min(doubtful.line, source.entries[0]!.line) - 1;
    lines.push(`If line ${doubtful.line} is one of your words, import again with --skip ${skip}.`);
  }
  return lines.concat(describeUnused(source, options));
}
