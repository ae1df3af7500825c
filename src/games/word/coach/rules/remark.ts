import type { Clue } from '../../rules/clues.ts';
import { findBreach, type Breach } from '../../rules/constraints.ts';

/** The one thing worth saying about a guess. The copy turns it into a sentence. */
export type Remark =
  | { kind: 'reusedOut'; letter: string }
  | { kind: 'samePlace'; letter: string; index: number }
  | { kind: 'movedSet'; letter: string; index: number }
  | { kind: 'droppedNear'; letter: string }
  | { kind: 'extraCopy'; letter: string }
  | { kind: 'repeatedLetter'; letter: string }
  | { kind: PlainRemark };

type PlainRemark =
  | 'onlyWord'
  | 'foundIt'
  | 'surprise'
  | 'unknownWord'
  | 'coachPick'
  | 'asGood'
  | 'goodProbe'
  | 'nothingNew'
  | 'fairMiss'
  | 'unlikelyAnswer'
  | 'risky'
  | 'close'
  | 'betterSplit'
  | 'betterToTry';

export interface Facts {
  guess: string;
  clues: readonly Clue[];
  /** The words that were possible. */
  possible: readonly string[];
  pick: string | null;
  skill: number;
  won: boolean;
  isLastTry: boolean;
  /** Whether every possible answer gives the guess the same marks. */
  toldNothing: boolean;
  /** Whether the pick was clearly likelier to win the game. */
  risked: boolean;
}

const EXCELLENT = 97;
const GOOD = 88;
/** Trying one of so few words is a shot at the answer, more than a way to narrow them down. */
export const FEW_WORDS = 6;

function slipOf(guess: string, clues: readonly Clue[]): Remark | null {
  const isOut = (letter: string): boolean =>
    clues.some(({ guess, marks }) => {
      const own = marks.filter((_, index) => [...guess][index] === letter);
      return own.length > 0 && own.every((mark) => mark === 'out');
    });
  const letter = [...guess].find(isOut);
  if (letter) return { kind: 'reusedOut', letter };
  const breach = findBreach(guess, clues, 'strict');
  return breach && remarkForBreach(breach);
}

function remarkForBreach(breach: Breach): Remark {
  const { letter } = breach;
  switch (breach.kind) {
    case 'mustPlace':
      return { kind: 'movedSet', letter, index: breach.index };
    case 'mustContain':
      return { kind: 'droppedNear', letter };
    case 'notHere':
      return { kind: 'samePlace', letter, index: breach.index };
    case 'tooMany':
      return { kind: 'extraCopy', letter };
  }
}

export function remarkOn(facts: Facts): Remark {
  const { guess, clues, possible, pick, skill } = facts;
  const couldWin = possible.includes(guess);
  if (facts.won) {
    return { kind: !couldWin ? 'surprise' : possible.length === 1 ? 'onlyWord' : 'foundIt' };
  }
  const slip = slipOf(guess, clues);
  if (pick === null) return slip ?? { kind: 'unknownWord' };
  // With no guess to follow, all that matters is whether this one could win.
  if (facts.isLastTry) return slip ?? { kind: couldWin ? 'fairMiss' : 'unlikelyAnswer' };
  if (couldWin && possible.length <= 2) return { kind: 'fairMiss' };
  if (guess === pick) return { kind: 'coachPick' };
  if (couldWin && skill >= EXCELLENT && possible.length <= FEW_WORDS) return { kind: 'fairMiss' };
  // Ignoring a clue to test new letters is often the best play, and then it is no slip.
  if (skill >= EXCELLENT) return { kind: slip ? 'goodProbe' : 'asGood' };
  if (facts.risked && couldWin) return { kind: 'risky' };
  if (slip?.kind === 'reusedOut') return slip;
  if (skill >= GOOD) return { kind: 'close' };
  const pickCouldWin = possible.includes(pick);
  if (slip && (pickCouldWin || slip.kind === 'samePlace')) return slip;
  if (!slip && !couldWin && possible.length <= 2) return { kind: 'unlikelyAnswer' };
  if (facts.toldNothing) return { kind: 'nothingNew' };
  const letter = [...guess].find((own, index, all) => all.indexOf(own) < index);
  if (letter && clues.length === 0) return { kind: 'repeatedLetter', letter };
  return {
    kind: pickCouldWin && !couldWin && possible.length <= 10 ? 'betterToTry' : 'betterSplit',
  };
}
