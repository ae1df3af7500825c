import type { Day } from '../../../core/calendar.ts';
import type { Riddle } from './words.ts';

// What the server tells a member of One Word in a live circle.

/** Once play has opened, the turn passes to one more member each time that this goes by. */
export const PASS_HOURS = 2;

export interface ShownGuess {
  player: string;
  name: string;
  word: string;
  isAccepted: boolean;
  points: number;
}

export interface CircleDay {
  day: Day;
  clue: string;
  setter: string;
  isSetter: boolean;
  /** The viewer's own guess. */
  guess?: string;
  /** For the setter at once, and for the others with the results. */
  shown?: { answer: string; guesses: ShownGuess[]; setterPoints: number };
  /** The viewer's points, once the results are out. */
  scored?: number;
}

export interface CircleView {
  id: string;
  name: string;
  today: Day;
  resultsFrom: number;
  members: number;
  /** Those who have yet to guess today. */
  awaited: string[];
  /** Everyone, from whoever sets next. `isDue` while today has no clue and they may give it. */
  queue: { name: string; isMe: boolean; isDue: boolean }[];
  /** The viewer's clue for their next turn. */
  prepared?: Riddle;
  /** The last week, latest first. */
  days: CircleDay[];
}

/** The members in their order of setting, from the one after the last setter. Those who left are passed over. */
export function queueOf<Member extends { player: string; is_in: boolean }>(
  members: readonly Member[],
  lastSetter?: string,
): Member[] {
  const first = members.findIndex(({ player }) => player === lastSetter) + 1;
  return [...members.slice(first), ...members.slice(0, first)].filter(({ is_in }) => is_in);
}

/** How many from the head of the queue may set at an hour of the day. */
export const dueCount = (hour: number, playFrom: number): number =>
  1 + Math.max(0, Math.floor((hour - playFrom) / PASS_HOURS));
