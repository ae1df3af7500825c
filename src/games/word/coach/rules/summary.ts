import type { CoachTurn } from './coach.ts';
import type { ReviewEntry } from './review.ts';

/** What the coach's note says of a whole game. The copy turns it into sentences. */
export interface Summary {
  skill: number;
  luck: number;
  estimate: boolean;
  grade: 'superb' | 'strong' | 'fought' | 'fair' | 'learning';
  /** The player's result beside the coach's. */
  race: 'ahead' | 'level' | 'behind' | 'onlyYou' | 'onlyCoach' | 'neither';
  /** The most skilful guess that at least halved the field, if it deserves praise. */
  best: ReviewEntry | null;
  /** The guess with most to learn from. */
  lesson: ReviewEntry | null;
  flawless: boolean;
  fortune: 'lucky' | 'unlucky' | null;
}

const PRAISED = 85;
const FLAWLESS = 95;

export const meanOf = (scores: readonly number[]): number =>
  Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);

export const gameSkill = (entries: readonly ReviewEntry[]): number =>
  meanOf(entries.map(({ skill }) => skill));

export const isWon = (turns: readonly CoachTurn[]): boolean =>
  turns.at(-1)?.marks.every((mark) => mark === 'set') ?? false;

function gradeOf(skill: number, won: boolean): Summary['grade'] {
  if (skill < 80) return skill < 60 ? 'learning' : 'fair';
  if (!won) return 'fought';
  return skill < 92 ? 'strong' : 'superb';
}

function raceOf(yours: readonly CoachTurn[], coachs: readonly CoachTurn[]): Summary['race'] {
  if (!isWon(yours)) return isWon(coachs) ? 'onlyCoach' : 'neither';
  if (!isWon(coachs)) return 'onlyYou';
  if (yours.length === coachs.length) return 'level';
  return yours.length < coachs.length ? 'ahead' : 'behind';
}

/** The game needs at least one guess. */
export function summarise(entries: readonly ReviewEntry[], coachs: readonly CoachTurn[]): Summary {
  const skill = gameSkill(entries);
  // With one word left there is nothing to be lucky about.
  const open = entries.filter(({ before }) => before.count > 1);
  const luck = meanOf((open.length > 0 ? open : entries).map((entry) => entry.luck));
  const narrowing = open.filter(
    (entry) =>
      !isWon([entry]) && entry.after.count > 0 && 2 * entry.after.count <= entry.before.count,
  );
  const [best] = narrowing.sort((a, b) => b.skill - a.skill);
  const [weakest] = entries
    .filter((entry) => entry.pick !== null && !isWon([entry]))
    .sort((a, b) => a.skill - b.skill);
  return {
    skill,
    luck,
    estimate: entries.some(({ estimate }) => estimate),
    grade: gradeOf(skill, isWon(entries)),
    race: raceOf(entries, coachs),
    best: best && best.skill >= PRAISED ? best : null,
    lesson: weakest && weakest.skill < PRAISED ? weakest : null,
    flawless: entries.every((entry) => entry.skill >= FLAWLESS),
    fortune: luck >= 70 ? 'lucky' : luck <= 30 ? 'unlucky' : null,
  };
}
