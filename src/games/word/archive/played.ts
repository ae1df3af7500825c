import { brand } from 'virtual:brand';
import { href } from '../../../core/address.ts';
import type { Day } from '../../../core/calendar.ts';
import { puzzleNumber } from '../../../core/schedule.ts';
import { today } from '../../../ui/clock.ts';
import type { WordRound } from '../rules/game.ts';
import { wordRounds } from '../saved.ts';
import { daysOf, isFinished, progressOf, type Progress, type Span } from './rules/days.ts';

/** Every day that has come, with the player's own games. Samples are never stored, so none is here. */
export interface Played extends Span {
  days: Day[];
  /** The days before today that are not finished, in order. */
  open: Day[];
  round(day: Day): WordRound | undefined;
  progress(day: Day): Progress;
}

/** How each kind of day is drawn. */
export const STONES = { won: 'set', lost: 'near', playing: 'typed', unplayed: undefined } as const;

export const spanNow = (): Span => ({ first: brand.startDate, last: today() });

export const dayRoute = (day: Day): string => href('day', puzzleNumber(day, brand));

export async function readPlayed(): Promise<Played> {
  const rounds = new Map((await wordRounds.list('daily')).map((round) => [round.key, round]));
  const span = spanNow();
  const days = daysOf(span);
  const progress = (day: Day): Progress => progressOf(rounds.get(day));
  const open = days.slice(0, -1).filter((day) => !isFinished(progress(day)));
  return { ...span, days, open, progress, round: (day) => rounds.get(day) };
}
