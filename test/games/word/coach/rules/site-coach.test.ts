import { expect, it, vi } from 'vitest';
import { packWords } from '../../../../../src/core/word-pack.ts';
import { fitsHint } from '../../../../../src/games/word/coach/rules/letter-hint.ts';
import { createSiteCoach } from '../../../../../src/games/word/coach/rules/site-coach.ts';
import { Situation } from '../../../../../src/games/word/coach/rules/situation.ts';
import { cluesFor } from '../../../../../src/games/word/rules/clues.ts';
import { findBreach } from '../../../../../src/games/word/rules/constraints.ts';
import { madeUpWords } from '../fixtures/lists.ts';

function coachFor(words, guesses, avoided = []) {
  const coach = createSiteCoach();
  const language = { code: 'es', fold: { í: 'i', ó: 'o' } };
  const dictionary = packWords(guesses.split(' '));
  coach.open({ schedule: { words: words.split(' ') }, dictionary, avoided, language });
  return coach;
}

const game = (guesses, answer, rest = {}) => ({
  guesses,
  answer,
  difficulty: 'normal',
  tries: 6,
  ...rest,
});
const RHYMES = 'batch catch hatch latch match patch watch';

it('knows answers as they are played, at any length', () => {
  const coach = coachFor('jardín camión ciudad', 'camion ciudad jardin');
  expect(coach.review(game(['ciudad', 'jardin'], 'jardin'))[0].before.words).toEqual([
    'camion',
    'ciudad',
    'jardin',
  ]);
  expect(coach.play(game([], 'jardin')).at(-1).guess).toBe('jardin');
});

it('never picks an avoided word, and still scores a player who used one', () => {
  const played = game(['watch', 'climb'], 'latch');
  expect(coachFor(RHYMES, 'climb').review(played)[1].pick).toBe('climb');
  const entry = coachFor(RHYMES, 'climb', ['climb']).review(played)[1];
  expect(RHYMES).toContain(entry.pick);
  expect(entry.skill).toBe(99);
});

it('keeps to the rule and the tries of the stored game', () => {
  const coach = coachFor(RHYMES, 'climb');
  const played = game(['watch', 'batch'], 'latch');
  expect(RHYMES).toContain(coach.review({ ...played, difficulty: 'hard' })[1].pick);
  expect(RHYMES).toContain(coach.review({ ...played, tries: 2 })[1].pick);
});

it('suggests a guess that uses the hinted letter', () => {
  expect(coachFor(RHYMES, 'climb').hints(game(['watch'], 'latch'))).toEqual({
    count: 6,
    letter: { letter: 'l', index: null },
    pick: 'latch',
  });
});

const MADE_UP = madeUpWords('hints', 240, 5, 'abcdefghijkl');

it.each(['normal', 'hard', 'strict'])('gives hints that agree on every row (%s)', (difficulty) => {
  const coach = coachFor(MADE_UP.slice(0, 80).join(' '), MADE_UP.join(' '));
  for (const answer of MADE_UP.slice(0, 12)) {
    for (const guesses of [[], [MADE_UP[100]], [answer.slice(1) + answer[0]]]) {
      const { letter, pick } = coach.hints(game(guesses, answer, { difficulty }));
      expect([answer, pick].filter((word) => !fitsHint(word, letter))).toEqual([]);
      expect(findBreach(pick, cluesFor(guesses, answer), difficulty)).toBeNull();
    }
  }
});

it('suggests no guess when no word that it knows has the letter', () => {
  expect(coachFor(RHYMES, 'climb').hints(game([], 'zorba')).pick).toBeNull();
});

it('once prepared, searches only for the last guess, and gives the same review', () => {
  const lists = [MADE_UP.slice(0, 80).join(' '), MADE_UP.join(' ')];
  const finished = game([MADE_UP[100], MADE_UP[101], MADE_UP[0]], MADE_UP[0]);
  const coach = coachFor(...lists);
  coach.prepare({ ...finished, guesses: finished.guesses.slice(0, -1) });
  const [choose, price] = ['choose', 'price'].map((name) => vi.spyOn(Situation.prototype, name));
  const found = [coach.review(finished), coach.play(finished)];
  expect(choose).not.toHaveBeenCalled();
  expect(price.mock.calls.filter(([guess]) => guess !== MADE_UP[0])).toEqual([]);
  vi.restoreAllMocks();
  const unprepared = coachFor(...lists);
  expect(found).toEqual([unprepared.review(finished), unprepared.play(finished)]);
});
