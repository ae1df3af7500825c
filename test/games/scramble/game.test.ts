import { describe, expect, test } from 'vitest';
import {
  anagramKey,
  dealScramble,
  FEWEST_WORDS,
  showsAWord,
} from '../../../scripts/shelf/deal-scramble.ts';
import { unkindness } from '../../../scripts/shelf/word-lists.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { replay } from '../../../src/core/round.ts';
import schedule from '../../../src/games/scramble/data/schedule.json';
import entry from '../../../src/games/scramble/entry.ts';
import { everydayWords } from '../../../src/games/scramble/words.ts';
import {
  isSound,
  scrambleRules,
  starCount,
  totalScore,
  wordScore,
  wordsMissed,
  wordsWithin,
} from '../../../src/games/scramble/rules/game.ts';
import {
  dailyPuzzle,
  practicePuzzle,
  readDay,
} from '../../../src/games/scramble/rules/schedule.ts';
import { inDictionary, monthlyDigests } from '../hunt/validation.ts';
import stored from './fixtures/round-v1.json';

const rules = scrambleRules(inDictionary);

describe('the rules', () => {
  const state = replay(rules, { ...stored, moves: stored.moves.slice(0, 2) });

  test('each further letter scores more', () => {
    const scores = [3, 4, 5, 6, 7, 8, 9].map((length) => wordScore('a'.repeat(length)));
    expect(scores).toEqual([1, 2, 4, 7, 10, 14, 25]);
  });

  test.each([
    ['do', { kind: 'short' }],
    ['dots', { kind: 'stranger', letter: 's' }],
    ['need', { kind: 'spent', letter: 'e' }],
    ['notice', { kind: 'found' }],
    ['tude', { kind: 'unknown' }],
    ['eddo', null],
    ['deduction', null],
  ])('%s is judged %j', (word, refusal) => {
    expect(rules.check(state, { word, at: 20 })).toEqual(refusal);
  });

  test('any real word of all nine letters counts as much as the answer', () => {
    const other = rules.start({ letters: 'aeiouctdn', answer: 'education', target: 50 });
    expect(rules.check(other, { word: 'cautioned' })).toBeNull();
    expect(rules.result(rules.apply(other, { word: 'cautioned' })).score).toBe(25);
  });

  test('the answer needs no dictionary', () => {
    expect(scrambleRules(() => false).check(state, { word: 'deduction' })).toBeNull();
  });

  test('a star wins the round once it ends', () => {
    expect([12, 13, 24, 25, 49, 50, 90].map((score) => starCount(score, 50))).toEqual([
      0, 1, 1, 2, 2, 3, 3,
    ]);
    expect(rules.result(state).status).toBe('playing');
    expect(rules.result(rules.apply(state, { end: true })).status).toBe('lost');
  });

  test('the words missed come longest first', () => {
    expect(wordsMissed(state, ['cut', 'notice', 'zoo', 'count'])).toEqual([
      'deduction',
      'count',
      'cut',
    ]);
  });

  test('a round stored in format 1 replays to its result', () => {
    expect(isSound(stored)).toBe(true);
    expect(stored).toMatchObject(rules.result(replay(rules, stored)));
    expect(isSound({ ...stored, puzzle: { ...stored.puzzle, target: 0 } })).toBe(false);
  });
});

describe('the schedule', () => {
  const days = schedule.map(readDay);
  const isUnkind = unkindness();

  test('has at least 730 days, no two with the same letters, and then starts over', () => {
    expect(days.length).toBeGreaterThanOrEqual(730);
    expect(new Set(days.map(({ letters }) => anagramKey(letters))).size).toBe(days.length);
    expect(dailyPuzzle(days.length + 1, schedule)).toEqual(days[0]);
  });

  test('deals a kind, real answer, well hidden, with a target that everyday words reach', () => {
    const unfair = days.filter(({ letters, answer, target }) => {
      const words = wordsWithin(letters, everydayWords);
      return (
        answer.length !== 9 ||
        anagramKey(letters) !== anagramKey(answer) ||
        isUnkind(answer) ||
        !inDictionary(answer) ||
        showsAWord({ letters, answer }, isUnkind) ||
        words.length < FEWEST_WORDS ||
        totalScore(words) < target ||
        starCount(wordScore(answer), target) < 2
      );
    });
    expect(unfair).toEqual([]);
  });

  test('shows only kind words as missed', () => {
    expect(everydayWords.filter(isUnkind)).toEqual([]);
  });

  test('is as it was released', async () => {
    await expect(monthlyDigests(entry, days)).toMatchFileSnapshot('fixtures/released.txt');
  });

  test('keeps its days when the lists are edited', () => {
    const released = days.slice(0, 5);
    const dealt = dealScramble(
      released,
      ['education', 'auctioned'],
      everydayWords.slice(99),
      isUnkind,
    );
    expect(dealt.slice(0, 5)).toEqual(released);
    expect(dealt).toHaveLength(6);
  });

  test('keeps practice clear of recent puzzles and the coming dailies', () => {
    const short = schedule.slice(0, 368);
    const dealt = practicePuzzle(short, 2, [days[0].answer], seededRandom('practice'));
    expect(dealt).toEqual(days[367]);
  });
});
