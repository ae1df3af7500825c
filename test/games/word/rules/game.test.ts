import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { score } from '../../../../src/core/score.ts';
import { cluesFor, letterStates } from '../../../../src/games/word/rules/clues.ts';
import { findBreach } from '../../../../src/games/word/rules/constraints.ts';
import { rules } from '../../../../src/games/word/rules/game.ts';
import { refusalText } from '../../../../src/games/word/view/phrases.ts';
import { guesses, refusalOf, roundWith } from '../../../rounds.ts';
import { crowdedWord, SEEDED } from './arbitraries.ts';

const after = (answer, words, rule) => roundWith(rules, { answer, tries: 6 }, guesses(words, rule));
const judge = (round, guess) =>
  refusalOf(rules, round, { guess, row: round.score }, { isWord: (word) => !word.includes('q') });

test('a short, unknown or repeated guess is refused with its reason', () => {
  const state = after('maple', ['crane']);
  expect(['map', 'qqqqq', 'crane', 'stone'].map((word) => judge(state, word)?.kind)).toEqual([
    'short',
    'unknown',
    'repeated',
    undefined,
  ]);
});

test('the answer is accepted even when it is on no list', () => {
  expect(judge(after('iqbal', []), 'iqbal')).toBeNull();
});

test('the sixth guess wins or loses, and nothing follows it', () => {
  const five = ['aaaaa', 'bbbbb', 'ccccc', 'ddddd', 'eeeee'];
  expect(after('maple', five).status).toBe('playing');
  expect(after('maple', [...five, 'maple']).status).toBe('won');
  expect(after('maple', [...five, 'fffff']).status).toBe('lost');
  expect(judge(after('maple', ['maple']), 'stone')).toEqual({ kind: 'over' });
});

test('a key shows the best state of its letter, among the tiles that have turned', () => {
  const clues = cluesFor(['geese', 'eaten'], 'those');
  expect(letterStates(clues, 3).get('e')).toBe('out');
  expect(letterStates(clues, 3).has('s')).toBe(false);
  expect(letterStates(clues).get('e')).toBe('set');
});

describe('hard mode', () => {
  test.each([
    ['hard', 'carry', 'mirth', 'stone', '3rd letter must be R'],
    ['hard', 'geese', 'elder', 'stone', 'Guess must contain 2 Es'],
    ['hard', 'maple', 'tramp', 'palsy', 'Guess must contain M'],
    ['hard', 'skill', 'alley', 'slows', 'Guess must contain 2 Ls'],
    ['strict', 'maple', 'stomp', 'swamp', 'The word has no S'],
    ['strict', 'maple', 'lucid', 'lemma', '1st letter cannot be L'],
  ])('%s: for %s, after %s, %s gets "%s"', (difficulty, answer, first, second, text) => {
    expect(refusalText(judge(after(answer, [first], difficulty), second))).toBe(text);
  });

  test('a Near letter may stay where it was, and an Out letter may be used again', () => {
    expect(judge(after('skill', ['alley'], 'hard'), 'falls')).toBeNull();
  });

  test('strict allows just the words that could still be the answer, and hard allows those too', () => {
    const words = [crowdedWord, fc.array(crowdedWord, { maxLength: 2 }), crowdedWord] as const;
    const property = fc.property(...words, (answer, earlier, guess) => {
      const clues = cluesFor(earlier, answer);
      const fits = clues.every((clue) => score(clue.guess, guess).join() === clue.marks.join());
      expect(findBreach(guess, clues, 'strict') === null).toBe(fits);
      if (fits) expect(findBreach(guess, clues, 'hard')).toBeNull();
      expect(findBreach(answer, clues, 'strict')).toBeNull();
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });
});
