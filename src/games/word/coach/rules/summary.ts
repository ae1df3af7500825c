import type { CoachTurn } from './coach.ts';
import { FEW_WORDS } from './remark.ts';
import type { ReviewEntry } from './review.ts';

/** What the coach's note says of a whole game. The copy turns it into sentences. */
export interface Summary {
  skill: number;
  luck: number;
  estimate: boolean;
  grade: 'superb' | 'strong' | 'fought' | 'fair' | 'learning' | 'gaveUp';
  /** The player's result beside the coach's. */
  outcome: 'ahead' | 'level' | 'behind' | 'onlyYou' | 'onlyCoach' | 'neither' | 'stopped';
  /** The most skilful guess that at least halved a long list of words, if it deserves praise. */
  best: ReviewEntry | null;
  /** The guess with most to learn from. */
  lesson: ReviewEntry | null;
  flawless: boolean;
  luckNote: 'lucky' | 'unlucky' | null;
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

function outcomeOf(
  yours: readonly CoachTurn[],
  coachTurns: readonly CoachTurn[],
): Summary['outcome'] {
  if (!isWon(yours)) return isWon(coachTurns) ? 'onlyCoach' : 'neither';
  if (!isWon(coachTurns)) return 'onlyYou';
  if (yours.length === coachTurns.length) return 'level';
  return yours.length < coachTurns.length ? 'ahead' : 'behind';
}

const halved = ({ before, after }: ReviewEntry): boolean =>
  before.count > FEW_WORDS && after.source === before.source && 2 * after.count <= before.count;

/** The game needs at least one guess. One that ended unsolved with tries to spare was given up. */
export function summarise(
  entries: readonly ReviewEntry[],
  coachTurns: readonly CoachTurn[],
  tries: number,
): Summary {
  const won = isWon(entries);
  const gaveUp = !won && entries.length < tries;
  const skill = gameSkill(entries);
  // With one word left there is nothing to be lucky about.
  const open = entries.filter(({ before }) => before.count > 1);
  const luck = meanOf((open.length > 0 ? open : entries).map((entry) => entry.luck));
  // Narrowing the words down is of no use unless a guess follows.
  const [best] = entries
    .slice(0, -1)
    .filter(halved)
    .sort((a, b) => b.skill - a.skill);
  const [weakest] = entries
    .filter((entry) => entry.pick !== null && !isWon([entry]))
    .sort((a, b) => a.skill - b.skill);
  return {
    skill,
    luck,
    estimate: entries.some(({ estimate }) => estimate),
    grade: gaveUp ? 'gaveUp' : gradeOf(skill, won),
    outcome: gaveUp ? 'stopped' : outcomeOf(entries, coachTurns),
    best: best && best.skill >= PRAISED ? best : null,
    lesson: weakest && weakest.skill < PRAISED ? weakest : null,
    flawless: !gaveUp && entries.every((entry) => entry.skill >= FLAWLESS),
    luckNote: won && luck >= 70 ? 'lucky' : !gaveUp && luck <= 30 ? 'unlucky' : null,
  };
}
