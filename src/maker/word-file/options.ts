import type { Layout } from './columns.ts';
import type { DateOrder } from './dates.ts';

export interface ReadOptions {
  /** Only its ending matters: `.dic` is Hunspell, and in `.csv` or `.tsv` few `#` are comments. */
  fileName?: string;
  /** What text beside a word is when no heading says. The default is `meaning`. */
  besideWord?: 'hint' | 'meaning';
  /** Where the words are: a heading, a number, a letter or `all`. */
  column?: string;
  /** A sheet of a workbook, or a list in JSON or source code, by name or number. */
  sheet?: string;
  /** Of a list of answers and a list of guesses, take the guesses. */
  guesses?: boolean;
  /** How many lines come before the first word. No other line is then taken for a heading. */
  skip?: number;
  dateOrder?: DateOrder;
  /** The file is one of the game's own, under `words/`, where no word that fits is a title. */
  isOwnFile?: boolean;
  /** The text is from a field, where a hint may hold `#` or markup and means just that. */
  isTyped?: boolean;
  /** What the columns are when no header names them. */
  layout?: Layout;
}
