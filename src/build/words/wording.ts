// The reader's codes in English. Both the command and the site's build read a game's own lists.
import { lengthsOf, type WordShape } from '../../maker/spelling.ts';
import type { Reason, Refusal } from '../../maker/word-file/reasons.ts';
import type { Skipped } from '../../maker/word-file/word-file.ts';

/** Something to say about a line. */
export interface Remark {
  line: number;
  text: string;
  says: string;
  /** What a count of such lines is called. */
  kind: string;
}

const quote = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

function wordsFor(reason: Reason, lengths: string): [kind: string, says: string] {
  switch (reason.code) {
    case 'heading':
      return ['titles or headers', 'is a title or header'];
    case 'no-word':
      return ['no word', 'has no word in the column of words'];
    case 'several-words':
      return ['more than one word', 'is more than one word'];
    case 'stray-letter':
      return [
        'letters outside the alphabet',
        `has "${reason.letter}", which is not in the alphabet`,
      ];
    case 'wrong-length': {
      const letters = reason.length === 1 ? 'letter' : 'letters';
      return [`not ${lengths} letters`, `has ${reason.length} ${letters}, not ${lengths}`];
    }
    case 'true-or-false':
      return [
        'true or false values',
        "was saved as a true or false value, not as a word: type it again with ' before it",
      ];
    case 'bad-date':
      return [
        'unreadable dates',
        `has the date "${reason.date}", which is not a day, month and year`,
      ];
  }
}

export function remarkOn({ line, text, reason }: Skipped, shape: WordShape): Remark {
  const [kind, says] = wordsFor(reason, lengthsOf(shape));
  return { line, text, says, kind };
}

export const describeLine = ({ line, text, says }: Remark): string =>
  `line ${line}: ${quote(text)} ${says}`;

export const describeColumn = ({ number, label }: { number: number; label: string }): string =>
  `${number} (${quote(label)})`;

export const describeSheets = (names: string[]): string =>
  names.slice(0, 20).map(quote).join(', ') + (names.length > 20 ? ' and more' : '');

/** What follows the file's name. No flag can settle a doubt about one of the game's own files. */
export function describeRefusal(refusal: Refusal, isOwnFile: boolean): string {
  const remedy = (flags: string, edit = 'Put one word on each line.'): string =>
    isOwnFile ? edit : flags;
  switch (refusal.code) {
    case 'too-large':
      return `is over ${refusal.megabytes} MB, the limit for a word file.`;
    case 'unpacks-too-large':
      return `unpacks to over ${refusal.megabytes} MB. Save it as CSV.`;
    case 'too-many-cells':
      return `has a sheet of over ${refusal.cells / 1e6} million cells. Save the words as CSV.`;
    case 'not-a-list':
      return 'is not a list that can be read. Save it as text, CSV or .xlsx.';
    case 'encoding':
      return 'is not in an encoding that can be read. Save it as UTF-8 text.';
    case 'bad-workbook':
      return 'is not a readable .xlsx workbook. Save it as .xlsx or CSV.';
    case 'bad-json':
      return `is not valid JSON at line ${refusal.line}, character ${refusal.column}.`;
    case 'no-json-list':
      return 'should hold one JSON array, such as ["maple", "stone"].';
    case 'which-sheet':
      return (
        `has words on several sheets or lists (${describeSheets(refusal.sheets)}). ` +
        remedy('Choose one with --sheet NAME.')
      );
    case 'no-such-sheet':
      return `has no sheet "${refusal.asked}". It has ${describeSheets(refusal.sheets)}.`;
    case 'which-column':
      return (
        `is ambiguous: the words could be in column ${refusal.columns.map(describeColumn).join(' or ')}. ` +
        remedy('Choose with --column NUMBER, or take every cell with --column all.')
      );
    case 'no-such-column':
      return `has no column "${refusal.asked}". Give --column a heading, a number from 1 to ${refusal.width}, or all.`;
    case 'which-date-order':
      return (
        `is ambiguous: in "${refusal.date}", the day or the month could come first. ` +
        remedy('Say which with --day-first or --month-first.', 'Write dates as YYYY-MM-DD.')
      );
  }
}
