import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { upgradeRound } from '../../../src/core/format-1.ts';
import { replay } from '../../../src/core/play.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { mergeRounds } from '../../../src/core/round-merge.ts';
import { newBoard } from '../../../src/games/spellbound/rules/boards.ts';
import { botRun, BOTS } from '../../../src/games/spellbound/rules/bot.ts';
import { decodeChallenge, encodeChallenge } from '../../../src/games/spellbound/rules/challenge.ts';
import {
  rivalWords,
  rules,
  runOf,
  totalScore,
  wordScore,
} from '../../../src/games/spellbound/rules/game.ts';
import { hintGrid } from '../../../src/games/spellbound/rules/hints.ts';
import { rankIndex } from '../../../src/games/spellbound/rules/ranks.ts';
import { tierOf, wordIndex } from '../../../src/games/spellbound/words.ts';
import { entryOf, refusalOf, roundWith } from '../../rounds.ts';
import stored from './fixtures/round-v1.json';

const { letters, answers, rival } = stored.puzzle;
const after = (puzzle, ...moves) =>
  roundWith(rules, { letters, answers, ...puzzle }, [
    ...(puzzle.seconds ? [{ start: {} }] : []),
    ...moves.map((move) => (typeof move === 'string' ? { word: move } : move)),
  ]);
const END = { end: true };

test('four letters score 1, longer words their length, and a pangram 7 more', () => {
  expect(['able', 'table', 'blanket', 'bankable', 'blanketable'].map(wordScore)).toEqual([
    1, 5, 14, 8, 18,
  ]);
});

test.each([
  ['tab', { kind: 'short' }],
  ['cable', { kind: 'stranger', letter: 'c' }],
  ['belt', { kind: 'centre', letter: 'a' }],
  ['able', { kind: 'found' }],
  ['blat', { kind: 'unknown' }],
  ['abele', null],
  ['ball', null],
])('%s is judged %j', (word, refusal) => {
  expect(
    refusalOf(rules, after({}, 'able'), { word }, { isWord: (other) => other === 'abele' }),
  ).toEqual(refusal);
});

test('a bonus word changes neither the score nor the total', () => {
  expect(after({}, 'table', 'abele')).toMatchObject({
    status: 'playing',
    score: 5,
    outOf: 32,
  });
});

test.each([
  ['a daily short of a quarter', { daily: true }, ['tablet', 'able'], 'playing'],
  ['a daily at a quarter', { daily: true }, ['tablet', 'able', 'ball'], 'won'],
  ['practice at a quarter', {}, ['blanket'], 'playing'],
  ['practice ended early', {}, ['able', END], 'lost'],
  ['every word', {}, answers, 'won'],
  ['a race behind', { seconds: 180, rival }, ['table', END], 'lost'],
  ['a race level', { seconds: 180, rival }, ['tablet', END], 'won'],
  ['a race without a word', { seconds: 180 }, [END], 'lost'],
])('%s', (_, puzzle, moves, status) => {
  expect(after(puzzle, ...moves).status).toBe(status);
});

test('words found on two devices add up', () => {
  const joined = mergeRounds(
    rules,
    after({ daily: true }, 'table'),
    after({ daily: true }, 'tablet'),
  );
  expect(joined).toMatchObject({ status: 'won', score: 11 });
});

test('ranks begin at their share of the total', () => {
  expect([0, 3, 4, 24, 25, 99, 100].map((score) => rankIndex(score, 100))).toEqual([
    0, 0, 1, 2, 3, 6, 7,
  ]);
});

test('the hint grid counts what is left by first letter and length', () => {
  expect(hintGrid(answers, ['ball'])).toEqual({
    lengths: [4, 5, 6, 7],
    rows: [
      { letter: 'a', left: [1, null, null, null] },
      { letter: 'b', left: [0, 1, null, 1] },
      { letter: 't', left: [null, 1, 1, null] },
    ],
  });
});

test('a round stored in format 1 replays to its result', () => {
  const round = upgradeRound(entryOf('spellbound'), stored);
  const state = replay(rules, round);
  expect(round).toMatchObject({ status: stored.status, score: stored.score, outOf: stored.outOf });
  expect(runOf(state)).toEqual([{ word: 'blanket', at: 31 }]);
  expect(rivalWords(stored.puzzle, 69)).toEqual(['able']);
  for (const damage of [{ answers: [] }, { letters: 'abc' }, { rival: { name: 'x' } }]) {
    expect(
      upgradeRound(entryOf('spellbound'), { ...stored, puzzle: { ...stored.puzzle, ...damage } }),
    ).toBeUndefined();
  }
});

describe('bots', () => {
  const random = seededRandom('test');
  const boards = Array.from({ length: 120 }, () => newBoard(wordIndex, [], random));
  const races = (pace) => boards.map((board) => botRun(board, pace, tierOf, random));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  test.each(Object.entries(BOTS))('%s scores about its share of a board', (_, { pace, share }) => {
    const shares = races(pace).map(
      (run, at) => totalScore(run.map(({ word }) => word)) / totalScore(boards[at].answers),
    );
    expect(Math.abs(shares.sort()[60] / share - 1)).toBeLessThan(0.15);
  });

  test('find short and common words first, each once and in time', () => {
    const runs = races(BOTS.hard.pace);
    const [early, late] = [[0, 4], [-4]].map((part) => runs.flatMap((run) => run.slice(...part)));
    expect(mean(early.map(({ word }) => word.length))).toBeLessThan(
      mean(late.map(({ word }) => word.length)) - 0.5,
    );
    expect(mean(early.map(({ word }) => tierOf(word)))).toBeLessThan(
      mean(late.map(({ word }) => tierOf(word))),
    );
    for (const run of runs) {
      expect(new Set(run.map(({ word }) => word)).size).toBe(run.length);
      expect(run.at(-1).at).toBeLessThan(180);
    }
  });
});

describe('a challenge link', () => {
  const challenge = { letters, seconds: 180, rival: { ...rival, name: 'Zoë 🎉' } };
  const code = encodeChallenge(challenge);

  test('of format 1 still opens, and shows no word', () => {
    expect(code).toMatchInlineSnapshot(`"fns8pvdqma16wtqatrnxhzbf1x8rps4mwvn644tkywokjildutlin"`);
    expect(code).not.toMatch(/able/);
    for (const text of [code, code.toUpperCase(), `${code}).`])
      expect(decodeChallenge(text)).toEqual(challenge);
  });

  test('carries any run and name', () => {
    const find = fc.record({ word: fc.stringMatching(/^[abeklnt]{4,15}$/), at: fc.nat(179) });
    const finds = fc.uniqueArray(find, {
      selector: ({ word }) => word,
      maxLength: 80,
      size: 'max',
    });
    fc.assert(
      fc.property(finds, fc.constantFrom('', 'Mara', '<b>李</b>'), (finds, name) => {
        const sent = { letters, seconds: 180, rival: { name, finds } };
        expect(decodeChallenge(encodeChallenge(sent))).toEqual(sent);
      }),
      { seed: 7, numRuns: 40 },
    );
  });

  test('drops control characters from a name, and keeps 24 of the rest', () => {
    const name = `\u202e\n${'x'.repeat(40)}`;
    const opened = decodeChallenge(encodeChallenge({ ...challenge, rival: { name, finds: [] } }));
    expect(opened.rival.name).toBe('x'.repeat(24));
  });

  test('is refused when cut short or changed anywhere', () => {
    [...code].forEach((character, at) => {
      expect(decodeChallenge(code.slice(0, at))).toBeNull();
      const changed = code.slice(0, at) + (character === 'q' ? 'r' : 'q') + code.slice(at + 1);
      expect(decodeChallenge(changed)).toBeNull();
    });
    expect(decodeChallenge('z'.repeat(1e6))).toBeNull();
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => decodeChallenge(text) === null),
      { seed: 7 },
    );
  });
});
