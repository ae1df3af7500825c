import type { Day } from '../../../../core/calendar.ts';
import type { Status } from '../../../../core/round.ts';
import type { Mark } from '../../../../core/score.ts';

// What the server answers about boards and secret words.

/** A game as its player may see it. */
export interface MarkedGame {
  length: number;
  tries: number;
  rows: { word: string; marks: readonly Mark[] }[];
  status: Status;
  /** As it is spelt. It is sent only once the game is over. */
  answer?: string;
}

export interface RankedGame extends MarkedGame {
  day: Day;
  /** From the first guess to the last, once the game is over. */
  seconds?: number;
}

export interface RankedPage {
  game: RankedGame;
  /** Until the next word, in milliseconds, since a device's clock can be wrong. */
  endsIn: number;
}

export type Placed<Figures> = Figures & { rank: number; name: string; isMe: boolean };

export interface Standings<Figures> {
  day: Day;
  players: number;
  /** The top, and then the caller if they are below it. */
  rows: Placed<Figures>[];
}

export interface WeekFigures {
  wins: number;
  /** In all of those wins. */
  guesses: number;
}

export interface DailyBoard extends Standings<WeekFigures> {
  hasJoined: boolean;
}

export interface RankedFigures {
  /** Null for a miss. */
  guesses: number | null;
  seconds: number;
}

/** Longer times count as this. */
export const MOST_RANKED_SECONDS = 3600;

export interface SecretPage {
  from: string;
  hint: string;
  anyLetters: boolean;
  game: MarkedGame;
  /** The caller made it. */
  isMine: boolean;
}

export interface MadeSecret {
  code: string;
  word: string;
  anyLetters: boolean;
  played: number;
  solved: number;
}

export interface SecretResults extends MadeSecret {
  players: { name: string; status: Status; guesses: number }[];
}
