import puzzles from './data/puzzles.json';
import type { Bank } from './rules/bank.ts';

export const bank: Bank = puzzles;
