import { describe, expect, test } from 'vitest';
import {
  anagramKey,
  dealScramble,
  FEWEST_WORDS,
  showsAWord,
} from '../../../scripts/shelf/deal-scramble.ts';
import { unkindness } from '../../../scripts/shelf/word-lists.ts';
import { upgradeRound } from '../../../src/core/format-1.ts';
import { replay } from '../../../src/core/play.ts';
import { seededRandom } from '../../../src/core/random.ts';
import schedule from '../../../src/games/scramble/data/schedule.json';
import entry from '../../../src/games/scramble/entry.ts';
import {
  rules,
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
import { everydayWords } from '../../../src/games/scramble/words.ts';
import { refusalOf, roundWith } from '../../rounds.ts';
import { inDictionary, monthlyDigests } from '../hunt/validation.ts';
import stored from './fixtures/round-v1.json';

const judge = (round, word, isWord = inDictionary) => refusalOf(rules, round, { word }, { isWord });

describe('the rules', () => {
  const after = (...moves) =>
    roundWith(rules, stored.puzzle, [{ start: {} }, { word: 'notice' }, ...moves]);
  const round = after();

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
    expect(judge(round, word)).toEqual(refusal);
  });

  test('any real word of all nine letters counts as much as the answer', () => {
    const other = (...moves) =>
      roundWith(rules, { letters: 'aeiouctdn', answer: 'education', target: 50 }, [
        { start: {} },
        ...moves,
      ]);
    expect(judge(other(), 'cautioned')).toBeNull();
    expect(other({ word: 'cautioned' }).score).toBe(25);
  });

  test('the answer needs no dictionary', () => {
    expect(judge(round, 'deduction', () => false)).toBeNull();
  });

  test('a star wins the round once it ends', () => {
    expect([12, 13, 24, 25, 49, 50, 90].map((score) => starCount(score, 50))).toEqual([
      0, 1, 1, 2, 2, 3, 3,
    ]);
    expect(round.status).toBe('playing');
    expect(after({ end: true }).status).toBe('lost');
  });

  test('the words missed come longest first', () => {
    expect(wordsMissed(replay(rules, round), ['cut', 'notice', 'zoo', 'count'])).toEqual([
      'deduction',
      'count',
      'cut',
    ]);
  });

  test('a round stored in format 1 replays to its result', () => {
    const { status, score, outOf, finishedAt } = stored;
    expect(upgradeRound(entry, stored)).toMatchObject({ status, score, outOf, finishedAt });
    expect(
      upgradeRound(entry, { ...stored, puzzle: { ...stored.puzzle, target: 0 } }),
    ).toBeUndefined();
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
