export { createCoach } from '../games/word/coach/rules/coach.ts';
export type {
  Coach,
  CoachOptions,
  CoachTurn,
  PlayOptions,
} from '../games/word/coach/rules/coach.ts';
export type { Outlook } from '../games/word/coach/rules/cost.ts';
export type { Remark } from '../games/word/coach/rules/remark.ts';
export type { Possible, ReviewEntry } from '../games/word/coach/rules/review.ts';
export type { Advice } from '../games/word/coach/rules/situation.ts';
export type { Clue } from '../games/word/rules/clues.ts';
