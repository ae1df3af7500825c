import type { Try } from '../rules/game.ts';

/** A guesser's reply, or the reason that there is none. No reason costs a clue. */
export type Reply =
  | Omit<Try, 'index' | 'length'>
  | { kind: 'vague' | 'broken' | 'server' | 'limit' }
  | { kind: 'unknown'; word: string };

export type Guesser = (clue: string) => Promise<Reply>;

/** What a server adds to the day's round. */
export interface Hosted {
  /** The median length of the day's solving clues, once there are enough. */
  par?: number;
  guesser?: Guesser;
  /** Offers a clue that the device's guesser solved towards that median. */
  report(clue: string): void;
}
