import type { Try } from '../rules/game.ts';

/** A guesser's reply, or the reason that there is none. No reason costs a clue. */
export type Reply =
  | Omit<Try, 'index' | 'length'>
  | { kind: 'vague' | 'broken' | 'server' | 'limit' }
  | { kind: 'unknown'; word: string };

export type Guesser = (clue: string) => Promise<Reply>;
