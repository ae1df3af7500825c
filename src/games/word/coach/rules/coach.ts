import { score } from '../../../../core/score.ts';
import { cluesFor, type Clue } from '../../rules/clues.ts';
import type { Difficulty } from '../../rules/constraints.ts';
import { readLists } from './input.ts';
import { Lexicon } from './lexicon.ts';
import { findOpening } from './opening.ts';
import { ESTIMATE, pickEffort, PLENTY_OF_ANSWERS, reviewEffort, SUGGEST } from './plan.ts';
import {
  possibleAfter,
  possibleIn,
  reviewEntry,
  type Possible,
  type ReviewEntry,
} from './review.ts';
import { Situation, type Advice } from './situation.ts';

export interface CoachOptions {
  answers: readonly string[];
  /** The accepted guesses. The answers are accepted whether or not they are among them. */
  guesses?: readonly string[];
  /** The coach's first guess; found by search when left out. */
  opener?: string;
  /** 6 unless given. */
  tries?: number;
  /** What `pick([])` gave for these lists earlier, to save the search. `opener` overrides it. */
  openings?: Partial<Record<Difficulty, Advice>>;
}

export interface PlayOptions {
  hard?: boolean;
  /** Every guess must fit all that is known. It includes `hard`. */
  strict?: boolean;
}

export interface CoachTurn extends Clue {
  after: Possible;
}

export interface Coach {
  /** The best next guess after these clues. */
  suggest(clues: readonly Clue[], options?: PlayOptions): string;
  /** One entry for each guess of a game. */
  review(guesses: readonly string[], answer: string, options?: PlayOptions): ReviewEntry[];
  /** The coach's own game, with the picks that `review` names. */
  play(answer: string, options?: PlayOptions): CoachTurn[];
  /** The pick that `review` would name after these clues, or null when no known word fits. */
  pick(clues: readonly Clue[], options?: PlayOptions): Advice | null;
  /** The words that fit these clues. */
  possible(clues: readonly Clue[]): Possible;
}

const REMEMBERED = 20_000;

const difficultyOf = (play?: PlayOptions): Difficulty =>
  play?.strict ? 'strict' : play?.hard ? 'hard' : 'normal';

/** Gives `find`'s result, running it once for each rule, set of clues and guess. */
function remembering<T, Guess extends string[]>(
  find: (at: Situation, ...guess: Guess) => T,
): typeof find {
  const results = new Map<string, T>();
  return (at, ...guess) => {
    const key = JSON.stringify([at.difficulty, at.clues, guess]);
    if (results.size > REMEMBERED) results.clear();
    if (!results.has(key)) results.set(key, find(at, ...guess));
    return results.get(key)!;
  };
}

export function createCoach(options: CoachOptions): Coach {
  const { answers, guesses, readWord, readWords, readClues } = readLists(options);
  const { tries = 6, openings } = options;
  const opener = options.opener === undefined ? undefined : readWord(options.opener, 'The opener');
  if (!Number.isInteger(tries) || tries < 1) {
    throw new RangeError(`Tries must be a whole number from 1, not ${tries}.`);
  }
  const lexicon = new Lexicon(answers, opener === undefined ? guesses : [...guesses, opener]);
  const situation = (clues: readonly Clue[], play?: PlayOptions): Situation =>
    new Situation(lexicon, clues, difficultyOf(play), tries);

  let answersOnly: Lexicon | undefined;

  const price = remembering((at, guess: string): Advice => {
    if (at.clues.length > 0 || at.count < PLENTY_OF_ANSWERS)
      return at.price(guess, reviewEffort(at));
    answersOnly ??= new Lexicon(answers, []);
    const start = new Situation(answersOnly, [], at.difficulty, tries);
    return { ...start.price(guess, ESTIMATE), estimate: true };
  });

  const pickAt = remembering((at): Advice | null => {
    if (at.count === 0) return null;
    if (at.clues.length > 0) return at.choose(pickEffort(at));
    if (opener !== undefined) return { ...price(at, opener) };
    return openings?.[at.difficulty] ?? findOpening(at, (guess) => price(at, guess));
  });

  const suggestAt = remembering((at): string => {
    if (at.count === 0) throw new RangeError("No word on the coach's lists fits these clues.");
    return at.clues.length > 0 ? at.choose(SUGGEST).guess : (opener ?? pickAt(at)!.guess);
  });

  return {
    suggest: (clues, play) => suggestAt(situation(readClues(clues), play)),
    pick: (clues, play) => pickAt(situation(readClues(clues), play)),
    possible: (clues) => possibleIn(situation(readClues(clues))),

    review(givenGuesses, givenAnswer, play) {
      const played = readWords(givenGuesses, 'The guesses');
      const answer = readWord(givenAnswer, 'The answer');
      for (const word of [answer, ...played]) lexicon.spell(word);
      if (played.slice(0, -1).includes(answer)) {
        throw new RangeError(`The guesses go on after "${answer}", which won the game.`);
      }
      const clues = cluesFor(played, answer);
      let before = situation([], play);
      return played.map((guess, turn) => {
        const after = situation(clues.slice(0, turn + 1), play);
        const pick = pickAt(before);
        const advice = pick && {
          pick,
          played: guess === pick.guess ? pick : price(before, guess),
        };
        const entry = reviewEntry(guess, answer, [before, after], advice);
        before = after;
        return entry;
      });
    },

    play(givenAnswer, play) {
      const answer = readWord(givenAnswer, 'The answer');
      lexicon.spell(answer);
      const turns: CoachTurn[] = [];
      let before = situation([], play);
      while (turns.length < tries && turns.at(-1)?.guess !== answer) {
        const guess = pickAt(before)?.guess;
        if (guess === undefined) break;
        const clue = { guess, marks: score(guess, answer) };
        const after = situation([...before.clues, clue], play);
        const won = guess === answer ? answer : undefined;
        turns.push({ ...clue, after: possibleAfter(after, before, won) });
        before = after;
      }
      return turns;
    },
  };
}
