import type { Language } from '../../../../core/language.ts';
import type { Schedule } from '../../../../core/schedule.ts';
import { unpackWords } from '../../../../core/word-pack.ts';
import { cluesFor } from '../../rules/clues.ts';
import type { Difficulty } from '../../rules/constraints.ts';
import { createCoach, type Coach, type CoachOptions, type CoachTurn } from './coach.ts';
import { fitsHint, letterHint, type LetterHint } from './letter-hint.ts';
import { Lexicon } from './lexicon.ts';
import { pickEffort } from './plan.ts';
import type { ReviewEntry } from './review.ts';
import { coachLists } from './site-lists.ts';
import { Situation } from './situation.ts';

export interface SiteWords {
  schedule: Schedule;
  /** Still packed: unpacking it would stall the page. */
  dictionary: string;
  avoided: string[];
  language: Language;
  openings: CoachOptions['openings'];
}

/** What the coach needs to know of a round, finished or not. */
export interface PlayedGame {
  guesses: string[];
  answer: string;
  difficulty: Difficulty;
  tries: number;
}

export interface Hints {
  /** How many words fit the clues. */
  count: number;
  letter: LetterHint | null;
  /** The best legal guess that agrees with `letter`. */
  pick: string | null;
}

/** What a page may ask of the coach in its worker. Everything in and out is plain data. */
export interface SiteCoach {
  /** Comes before any question. */
  open(words: SiteWords): void;
  review(game: PlayedGame): ReviewEntry[];
  play(game: PlayedGame): CoachTurn[];
  /** Searches all that the review of an unfinished game will need, but for the guesses to come. */
  prepare(game: PlayedGame): void;
  hints(game: PlayedGame): Hints;
}

export function createSiteCoach(): SiteCoach {
  let options: CoachOptions & { guesses: string[] };
  // A stored game keeps the number of tries that it was played with.
  const coaches = new Map<number, Coach>();

  function coachFor({ tries }: PlayedGame): Coach {
    if (!coaches.has(tries)) coaches.set(tries, createCoach({ ...options, tries }));
    return coaches.get(tries)!;
  }

  const ruleOf = ({ difficulty }: PlayedGame): object => ({ [difficulty]: true });
  const review: SiteCoach['review'] = (game) =>
    coachFor(game).review(game.guesses, game.answer, ruleOf(game));
  const play: SiteCoach['play'] = (game) => coachFor(game).play(game.answer, ruleOf(game));

  return {
    open({ schedule, dictionary, avoided, language, openings }) {
      options = { ...coachLists(schedule, unpackWords(dictionary), avoided, language), openings };
    },
    review,
    play,
    prepare(game) {
      review(game);
      play(game);
      coachFor(game).pick(cluesFor(game.guesses, game.answer), ruleOf(game));
    },
    hints(game) {
      const clues = cluesFor(game.guesses, game.answer);
      const letter = letterHint(clues, game.answer);
      const agrees = (word: string): boolean => !letter || fitsHint(word, letter);
      const answers = options.answers.filter(agrees);
      // An obscure word gains next to nothing as a first guess.
      const guesses = clues.length > 0 ? options.guesses.filter(agrees) : [];
      const hinted =
        answers.length + guesses.length > 0 &&
        new Situation(new Lexicon(answers, guesses), clues, game.difficulty, game.tries);
      const pick = hinted && hinted.count > 0 ? hinted.choose(pickEffort(hinted)).guess : null;
      return { count: coachFor(game).possible(clues).count, letter, pick };
    },
  };
}
