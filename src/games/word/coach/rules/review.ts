import { score } from '../../../../core/score.ts';
import type { Clue } from '../../rules/clues.ts';
import { findBreach } from '../../rules/constraints.ts';
import type { Outlook } from './cost.ts';
import { remarkOn, type Remark } from './remark.ts';
import { luckOf, skillOf, TOP_SCORE } from './scores.ts';
import type { Advice, Situation, Source } from './situation.ts';

/** The most words that a review spells out. */
export const LISTED_WORDS = 20;

/** A chance of winning that is higher by more than this is worth a mention. */
export const CLEARLY_SAFER = 0.04;

export interface Possible {
  count: number;
  /** Sorted; null when there are more than `LISTED_WORDS`. */
  words: string[] | null;
  source: Source;
}

export interface ReviewEntry extends Clue {
  before: Possible;
  after: Possible;
  /** From 0 to 99. It depends on the clues before the guess, never on the answer. */
  skill: number;
  /** From 0 to 99. */
  luck: number;
  /** What the coach would have played; null when no word that it knows fits the clues. */
  pick: string | null;
  /** What the guess and the pick could expect; null when there is no pick. */
  expected: { played: Outlook; pick: Outlook } | null;
  /** Whether `skill` and `expected` come from a search that was cut short. */
  estimate: boolean;
  remark: Remark;
}

export function possibleIn(situation: Situation): Possible {
  const { count, source } = situation;
  return { count, words: count <= LISTED_WORDS ? situation.words : null, source };
}

export function possibleAfter(situation: Situation, previous: Situation, won?: string): Possible {
  return won ? { count: 1, words: [won], source: previous.source } : possibleIn(situation);
}

/** Only the marks and the luck see the answer; `advice` was given without it. */
export function reviewEntry(
  guess: string,
  answer: string,
  [before, after]: [Situation, Situation],
  advice: { played: Advice; pick: Advice } | null,
): ReviewEntry {
  const won = guess === answer;
  const sizes = before.outcomeSizes(guess);
  const fits = findBreach(guess, before.clues, 'strict') === null;
  const skill = advice ? skillOf(advice.played, advice.pick) : fits ? TOP_SCORE : 0;
  const pick = advice?.pick.guess ?? null;
  // An answer from outside the list that was in use is worse than any outcome within it.
  const left = won ? 0 : after.source === before.source ? after.count : Infinity;
  return {
    guess,
    marks: score(guess, answer),
    before: possibleIn(before),
    after: possibleAfter(after, before, won ? answer : undefined),
    skill,
    luck: luckOf(left, sizes),
    pick,
    expected: advice && { played: outlookIn(advice.played), pick: outlookIn(advice.pick) },
    estimate: advice !== null && (advice.played.estimate || advice.pick.estimate),
    remark: remarkOn({
      guess,
      clues: before.clues,
      possible: before.words,
      pick,
      skill,
      won,
      isLastTry: before.tries === 1,
      toldNothing: sizes.length === 1,
      risked: advice !== null && advice.pick.winChance - advice.played.winChance > CLEARLY_SAFER,
    }),
  };
}

const outlookIn = ({ guesses, winChance }: Outlook): Outlook => ({ guesses, winChance });
