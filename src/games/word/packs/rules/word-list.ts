import { foldWord, type Language } from '../../../../core/language.ts';
import { isOffensiveWord, offendingWord } from '../../../../core/offensive.ts';
import { oneLine } from '../../../../core/one-line.ts';
import type { ReadOptions } from '../../../../maker/word-file/options.ts';
import type { Reason } from '../../../../maker/word-file/reasons.ts';
import type { WordFile } from '../../../../maker/word-file/word-file.ts';
import { MOST_WORDS, TEXT_LIMIT, type PackWord } from './pack.ts';

export interface LeftOut {
  line: number;
  text: string;
  why: Reason['code'] | 'repeated' | 'offensive' | 'long-text' | 'too-many';
}

/** The words of a file that a pack can use, and why it cannot use each other line. */
export function sortLines(
  { entries, faults, headings }: WordFile,
  language: Language,
): { words: PackWord[]; leftOut: LeftOut[] } {
  const words = new Map<string, PackWord>();
  const leftOut = [...headings, ...faults].map(({ line, text, reason }): LeftOut => ({
    line,
    text,
    why: reason.code,
  }));
  function faultOf(played: string, texts: string[]): LeftOut['why'] | undefined {
    if (words.has(played)) return 'repeated';
    if (words.size === MOST_WORDS) return 'too-many';
    if (texts.some((text) => text.length > TEXT_LIMIT)) return 'long-text';
    const isUnkind = texts.some((text) => offendingWord(text, language.code));
    return isUnkind || isOffensiveWord(played, language.code) ? 'offensive' : undefined;
  }
  for (const { line, word, hint = '', meaning = '' } of entries) {
    const played = foldWord(word, language);
    const why = faultOf(played, [hint, meaning]);
    if (why) leftOut.push({ line, text: word, why });
    else words.set(played, [word, oneLine(hint, TEXT_LIMIT), oneLine(meaning, TEXT_LIMIT)]);
  }
  return { words: [...words.values()], leftOut: leftOut.sort((a, b) => a.line - b.line) };
}

/** Heads a list that the page wrote, so that no word in it is taken for a heading. */
export const COLUMNS = 'word\thint\tmeaning';

/** How to read the Words field. */
export const fieldOptions = (text: string): ReadOptions => ({
  isTyped: true,
  ...(text.startsWith(COLUMNS) && { skip: 1 }),
});

/** A file's lines as rows, unusable ones too, so that they can be mended. */
export const rowsOf = ({ entries, faults }: WordFile): string[][] =>
  [...entries, ...faults]
    .sort((a, b) => a.line - b.line)
    .map((one) => ('word' in one ? [one.word, one.hint ?? '', one.meaning ?? ''] : [one.text]));

/** Rows as the Words field holds them. */
export function listText(rows: string[][]): string {
  const cell = (text: string): string =>
    /["\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const lines = rows.map((row) => row.map(cell).join('\t').trimEnd());
  return [COLUMNS, ...lines].join('\n');
}

/** A sentence from a spelling list holds its word, which a hint must not give away. */
export const withoutWord = (hint: string, word: string, language: Language): string =>
  hint.replace(/[\p{L}\p{M}]+/gu, (written) => {
    const [one, answer] = [foldWord(written, language), foldWord(word, language)];
    const isForm =
      one.startsWith(answer) && one.length - answer.length <= (answer.length > 3 ? 3 : 1);
    return isForm ? '_'.repeat(answer.length) + one.slice(answer.length) : written;
  });
