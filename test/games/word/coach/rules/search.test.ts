import { describe, expect, it } from 'vitest';
import { score } from '../../../../../src/core/score.ts';
import { members } from '../../../../../src/games/word/coach/rules/bits.ts';
import { Candidates } from '../../../../../src/games/word/coach/rules/candidates.ts';
import { createCoach } from '../../../../../src/games/word/coach/rules/coach.ts';
import { stillLegal } from '../../../../../src/games/word/coach/rules/legal.ts';
import { Lexicon } from '../../../../../src/games/word/coach/rules/lexicon.ts';
import { toPattern } from '../../../../../src/games/word/coach/rules/pattern.ts';
import { Sieve } from '../../../../../src/games/word/coach/rules/sieve.ts';
import { cluesFor } from '../../../../../src/games/word/rules/clues.ts';
import { findBreach } from '../../../../../src/games/word/rules/constraints.ts';
import { bruteForce, LOST } from '../fixtures/brute-force.ts';
import { madeUpWords, playOut, projectList } from '../fixtures/lists.ts';

const DIFFICULTIES = ['normal', 'hard', 'strict'] as const;

function totalCost(answers, guesses, difficulty, tries) {
  const coach = createCoach({ answers, guesses, tries });
  let total = 0;
  for (const answer of answers) {
    const played = playOut(coach, answer, { [difficulty]: true }, tries);
    played.forEach((guess, turn) => {
      expect(findBreach(guess, cluesFor(played.slice(0, turn), answer), difficulty)).toBeNull();
    });
    total += played.length + (played.at(-1) === answer ? 0 : LOST);
  }
  return total;
}

describe.each(DIFFICULTIES)('against brute force, %s', (difficulty) => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])('made-up list %i', (seed) => {
    const length = 4 + (seed % 5);
    // A shared ending leaves few letters to tell words apart, so plans run deep.
    const ending = 'ab'.repeat(3).slice(0, length - 2);
    const answers = madeUpWords(`a${seed}`, 16, 2, 'abcdñжg').map((start) => start + ending);
    const guesses = madeUpWords(`g${seed}`, 12, length, 'abcdñжgxyz');
    const tries = 3 + (seed % 3);
    expect(totalCost(answers, guesses, difficulty, tries)).toBe(
      bruteForce([...answers, ...guesses], difficulty).least(answers, [], tries),
    );
  });

  it('a family of rhymes, where some games cannot be saved', () => {
    const answers = 'bight eight fight light might night right sight tight wight'.split(' ');
    const guesses = 'blown frost melts brawn'.split(' ');
    expect(totalCost(answers, guesses, difficulty, 4)).toBe(
      bruteForce([...answers, ...guesses], difficulty).least(answers, [], 4),
    );
  });

  it('enough guesses for the shortlists to be used', () => {
    const answers = projectList('answers')
      .filter((word) => /^s.a.e$/.test(word))
      .slice(0, 8);
    const guesses = projectList('guesses').filter((_, index) => index % 30 === 0);
    expect(guesses.length).toBeGreaterThan(400);
    expect(totalCost(answers, guesses, difficulty, 3)).toBe(
      bruteForce([...answers, ...guesses], difficulty).least(answers, [], 3),
    );
  });

  it('prices a reviewed guess and the pick', () => {
    const answers = madeUpWords('priced', 20, 4, 'abcdef');
    const guesses = madeUpWords('probes', 10, 4, 'abcdefgh');
    const brute = bruteForce([...answers, ...guesses], difficulty);
    const coach = createCoach({ answers, guesses, tries: 5 });
    for (const guess of [...guesses.slice(0, 3), 'aaqq']) {
      const [{ expected }] = coach.review([guess], answers[0], { [difficulty]: true });
      expect(expected.played.guesses * 20).toBeCloseTo(brute.costOf(guess, answers, [], 5));
      expect(expected.pick.guesses * 20).toBeCloseTo(brute.least(answers, [], 5));
    }
  });
});

describe.each([4, 5, 6, 7, 8])('the fast paths agree with the rules at length %i', (length) => {
  const words = madeUpWords(`fast${length}`, 150, length, 'abcı𐐨');
  const lexicon = new Lexicon(words.slice(0, 40), words);
  const candidates = new Candidates(lexicon, [...Array(40).keys()]);
  const outcomeCount = (guess, group) =>
    new Set(group.map((index) => score(guess, lexicon.words[index]).join())).size;

  it('marks', () => {
    for (const guess of words) {
      for (const { pattern, group } of candidates.outcomes(lexicon.spell(guess), candidates.all)) {
        expect(group.map((index) => toPattern(score(guess, lexicon.words[index])))).toEqual(
          group.map(() => pattern),
        );
      }
    }
  });

  it('bounds', () => {
    const options = candidates.options(members(lexicon.everyWord), candidates.all, 6, Infinity);
    expect(options).toHaveLength(150);
    for (const { word, bound } of options) {
      expect(bound).toBe(
        120 - outcomeCount(lexicon.words[word], candidates.all) - Number(word < 40),
      );
    }
  });

  it.each(DIFFICULTIES)('%s guesses', (difficulty) => {
    for (let at = 0; at < 40; at++) {
      const clues = cluesFor([words[at + 50], words[at + 100]], words[at]).slice(at % 2);
      const pool = clues.reduce(
        (legal, { guess, marks }) =>
          stillLegal(lexicon, legal, lexicon.spell(guess), toPattern(marks), difficulty),
        lexicon.everyWord,
      );
      expect(members(pool).map((word) => lexicon.words[word])).toEqual(
        lexicon.words.filter((word) => !findBreach(word, clues, difficulty)),
      );
    }
  });

  it.each([3, 8, 17, 40])('the guesses that split %i words best', (size) => {
    const group = candidates.all.slice(0, size);
    const { words: sifted } = new Sieve(candidates).sift(group, lexicon.everyWord, 25, Infinity);
    const counts = lexicon.words.map((guess) => outcomeCount(guess, group));
    expect(sifted.map((word) => counts[word])).toEqual(counts.sort((a, b) => b - a).slice(0, 25));
  });
});
