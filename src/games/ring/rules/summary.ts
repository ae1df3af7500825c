import type { RingRecord } from './record.ts';
import { restsAt, type RingState } from './state.ts';

export interface Scorecard {
  /** The right letters that the player left on each board. */
  tiles: number[];
  /** The wrong letters that they passed on, in order. */
  wrong: string;
}

/** What everyone is told once the game is over. */
export interface Summary {
  record: RingRecord;
  theme: string;
  words: string[];
  /** By seat. */
  cards: Scorecard[];
  /** For each board, the seats with the most tiles on it; none if it has no right letter. */
  best: number[][];
}

/** Of a game that has ended. */
export function recordOf(state: RingState): RingRecord {
  const { setting, seats, progress, origin, end } = state;
  const stoppedAt = Math.min(end!.at, restsAt(state) ?? Infinity);
  return {
    size: setting.ring.size,
    players: seats.length,
    how: end!.how,
    seconds: Math.floor((stoppedAt - origin!) / 1000),
    metas: progress.obtained.map((how) =>
      how === null ? 'missed' : how === 'tiles' ? how : 'guess',
    ),
    ...(setting.again && { again: true }),
  };
}

export function summaryOf(state: RingState): Summary {
  const { setting, letters, answers, writings } = state;
  const cards = state.wrong.map((wrong, seat) => ({
    wrong,
    tiles: writings.map(
      (all, board) =>
        all.filter(
          (writing, cell) =>
            writing?.seat === seat && letters[board]![cell] === answers[board]![cell],
        ).length,
    ),
  }));
  const best = answers.map((_, board) => {
    const most = Math.max(1, ...cards.map(({ tiles }) => tiles[board]!));
    return cards.flatMap(({ tiles }, seat) => (tiles[board] === most ? seat : []));
  });
  const { theme, metas } = setting.ring;
  return { record: recordOf(state), theme, words: metas.map(({ word }) => word), cards, best };
}
