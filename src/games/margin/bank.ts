import questions from './data/questions.json';
import type { Bank } from './rules/question.ts';

// JSON has no tuple types; the validator vouches for the shape.
export const bank = questions as unknown as Bank;
