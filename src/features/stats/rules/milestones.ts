import type { Streaks } from '../../../core/streaks.ts';

export const MILESTONES = [3, 7, 14, 30, 50, 100, 200, 365, 500, 1000];

/** Beyond the last of those, there is one every so many days. */
const THEN_EVERY = 500;

/** The next milestone that the current streak will pass, and whether it would be for the first time. */
export function nextMilestone({ current, best }: Streaks): { days: number; isNew: boolean } {
  const days =
    MILESTONES.find((days) => days > current) ??
    (Math.floor(current / THEN_EVERY) + 1) * THEN_EVERY;
  return { days, isNew: days > best };
}
