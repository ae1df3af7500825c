import type { Language } from '../../../../core/language.ts';
import type { Schedule } from '../../../../core/schedule.ts';
import { cluesFor } from '../../rules/clues.ts';
import type { Difficulty } from '../../rules/constraints.ts';
import { createCoach, type Coach, type CoachOptions, type CoachTurn } from './coach.ts';
import { fitsHint, letterHint, type LetterHint } from './letter-hint.ts';
import type { ReviewEntry } from './review.ts';
import { coachLists } from './site-lists.ts';

export interface SiteWords {
  schedule: Schedule;
  /** Joined by spaces: one string crosses to a worker faster than thousands. */
  dictionary: string;
  avoided: string[];
  language: Language;
  tries: number;
  openings: CoachOptions['openings'];
}

export interface Game {
  guesses: string[];
  answer: string;
  difficulty: Difficulty;
  tries: number;
}

export interface Hints {
  /** How many words fit the clues. */
  count: number;
  letter: LetterHint | null;
  /** The best legal guess for a player who has been told `letter`. */
  pick: string | null;
}

/** What a page may ask of the coach. Everything in and out is plain data. */
export interface Desk {
  /** Comes before any question. */
  open(words: SiteWords): void;
  review(game: Game): ReviewEntry[];
  play(game: Game): CoachTurn[];
  hints(game: Game): Hints;
}

export function createDesk(): Desk {
  let options: CoachOptions & { guesses: string[] };
  // A stored game keeps the number of tries that it was played with.
  const coaches = new Map<number, Coach>();

  function coachFor({ tries }: Pick<Game, 'tries'>): Coach {
    if (!coaches.has(tries)) coaches.set(tries, createCoach({ ...options, tries }));
    return coaches.get(tries)!;
  }

  function coachKnowing(hint: LetterHint, game: Game): Coach {
    const answers = options.answers.filter((word) => fitsHint(word, hint));
    if (answers.length === 0) return coachFor(game);
    const guesses = [...options.guesses, ...options.answers];
    return createCoach({ answers, guesses, tries: game.tries });
  }

  return {
    open({ schedule, dictionary, avoided, language, tries, openings }) {
      options = { ...coachLists(schedule, dictionary.split(' '), avoided, language), openings };
      coachFor({ tries });
    },
    review: (game) => coachFor(game).review(game.guesses, game.answer, { [game.difficulty]: true }),
    play: (game) => coachFor(game).play(game.answer, { [game.difficulty]: true }),
    hints(game) {
      const clues = cluesFor(game.guesses, game.answer);
      const letter = letterHint(clues, game.answer);
      // The opener was found ahead of time, and is not searched for again.
      const adviser = letter && clues.length > 0 ? coachKnowing(letter, game) : coachFor(game);
      const pick = adviser.pick(clues, { [game.difficulty]: true })?.guess ?? null;
      return { count: coachFor(game).possible(clues).count, letter, pick };
    },
  };
}
