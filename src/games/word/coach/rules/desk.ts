import type { Language } from '../../../../core/language.ts';
import { cluesFor, type Difficulty } from '../../rules/constraints.ts';
import type { Schedule } from '../../rules/schedule.ts';
import { createCoach, type Coach, type CoachOptions, type CoachTurn } from './coach.ts';
import type { ReviewEntry } from './review.ts';
import { coachLists } from './site-lists.ts';

export interface SiteWords {
  schedule: Schedule;
  /** Joined by spaces: one string crosses to a worker faster than thousands. */
  dictionary: string;
  avoided: string[];
  language: Language;
  openings: CoachOptions['openings'];
}

export interface Game {
  guesses: string[];
  answer: string;
  difficulty: Difficulty;
  tries: number;
}

/** What a page may ask of the coach. Everything in and out is plain data. */
export interface Desk {
  /** Comes before any question. */
  open(words: SiteWords): void;
  review(game: Game): ReviewEntry[];
  play(game: Game): CoachTurn[];
  /** How many words fit the game's clues, and the pick among the legal guesses. */
  advise(game: Game): { count: number; pick: string | null };
}

export function createDesk(): Desk {
  let options: CoachOptions;
  // A stored game keeps the number of tries that it was played with.
  const coaches = new Map<number, Coach>();

  function coachFor({ tries }: Game): Coach {
    if (!coaches.has(tries)) coaches.set(tries, createCoach({ ...options, tries }));
    return coaches.get(tries)!;
  }

  return {
    open({ schedule, dictionary, avoided, language, openings }) {
      options = { ...coachLists(schedule, dictionary.split(' '), avoided, language), openings };
    },
    review: (game) => coachFor(game).review(game.guesses, game.answer, { [game.difficulty]: true }),
    play: (game) => coachFor(game).play(game.answer, { [game.difficulty]: true }),
    advise(game) {
      const coach = coachFor(game);
      const clues = cluesFor(game.guesses, game.answer);
      const pick = coach.pick(clues, { [game.difficulty]: true })?.guess ?? null;
      return { count: coach.possible(clues).count, pick };
    },
  };
}
