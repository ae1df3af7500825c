// Why something was not read, as codes and values that each caller puts into its own words.
import type { SpellingFault } from '../spelling.ts';

/** Why a line gave no word. */
export type Reason =
  | SpellingFault
  | { code: 'heading' }
  | { code: 'no-word' }
  /** A spreadsheet's TRUE or FALSE, which does not record the word that was typed. */
  | { code: 'true-or-false' }
  | { code: 'bad-date'; date: string };

export interface Column {
  /** From 1. */
  number: number;
  /** Its heading, or else its first cell. */
  label: string;
}

/** Why a whole file gave no words. */
export type Refusal =
  | { code: 'too-large' | 'unpacks-too-large'; megabytes: number }
  | { code: 'too-many-cells'; cells: number }
  | { code: 'not-a-list' | 'encoding' | 'bad-workbook' | 'no-json-list' }
  | { code: 'bad-json'; line: number; column: number }
  | { code: 'which-sheet'; sheets: string[] }
  | { code: 'no-such-sheet'; asked: string; sheets: string[] }
  | { code: 'which-column'; columns: Column[] }
  | { code: 'no-such-column'; asked: string; width: number }
  | { code: 'which-date-order'; date: string };

/** Carries a refusal up to `readWordFile`, which returns it. */
export class Refused extends Error {
  refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}
