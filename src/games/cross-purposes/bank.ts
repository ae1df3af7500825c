import type { Bank } from '../../core/bank.ts';
import clues from './data/clues.json';
import type { Clue } from './rules/clue.ts';

const clueOf = ([answer, parse]: string[]): Clue => ({ answer: answer!, parse: parse! });

export const bank: Bank<Clue> = {
  daily: clues.daily.map(clueOf),
  practice: clues.practice.map(clueOf),
};
