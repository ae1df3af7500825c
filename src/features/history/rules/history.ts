import type { Round } from '../../../core/round.ts';
import type { MadePuzzle } from '../../../games/word/rules/loose-state.ts';
import type { Circle } from '../../circle/rules/circle.ts';

/** All that is worth carrying to another device. */
export interface History {
  player: { name: string; createdAt: number };
  /** Only those that differ from the defaults. */
  settings: Record<string, string | boolean>;
  rounds: Round[];
  puzzles: MadePuzzle[];
  circles: Circle[];
}

/** What the readers and writers know of the site that they run in. */
export interface Site {
  id: string;
  name: string;
  wordLength: number;
  /** The further games, each with its own check of a round. */
  games: readonly { id: string; isSound(round: Round): boolean }[];
}

export type Refusal =
  | { fault: 'empty' | 'tooLarge' | 'cutOff' | 'damaged' | 'foreign' | 'newer' }
  | { fault: 'otherGame'; name: string }
  /** `place` counts from 1. */
  | { fault: 'badRound' | 'badPuzzle' | 'badCircle'; place: number };

export type Reading = { history: History } | Refusal;
