import { firstDay, lengths } from 'virtual:day-lengths';
import { daysBetween, type Day } from '../../core/calendar.ts';
import type { WordRound } from './rules/game.ts';

/** The length of a day's word, if its stored round or the page itself can tell. */
export const knownLength = (day: Day, round: WordRound | undefined): number | undefined =>
  round?.puzzle.answer.length ?? (Number(lengths[daysBetween(firstDay, day)]) || undefined);
