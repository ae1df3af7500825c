import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { upgradeRound } from '../../../src/core/format-1.ts';
import { asOf } from '../../../src/core/play.ts';
import { recordOf } from '../../../src/core/record.ts';
import { mergeRounds } from '../../../src/core/round-merge.ts';
import { packWords, unpackWords, wordLookup } from '../../../src/core/word-pack.ts';
import { rules } from '../../../src/games/scramble/rules/game.ts';
import { entryOf, refusalOf, roundWith } from '../../rounds.ts';
import stored from '../scramble/fixtures/round-v1.json';

test('a pack holds just the words put in it', () => {
  const word = fc.stringMatching(/^[abc]{3,12}$/);
  fc.assert(
    fc.property(fc.array(word), word, (words, other) => {
      const packed = packWords(words);
      expect(unpackWords(packed)).toEqual([...new Set(words)].sort());
      expect(words.every(wordLookup(packed))).toBe(true);
      expect(wordLookup(packed)(other)).toBe(words.includes(other));
    }),
    { seed: 7 },
  );
});

describe('the dictionary', () => {
  const packed = readFileSync('src/games/hunt/data/accepted.txt', 'utf8');

  test('is at most 250 kB on the wire', () => {
    expect(gzipSync(packed).length).toBeLessThanOrEqual(250_000);
  });

  test.each([packed, packed.replaceAll('\n', '\r\n')].map((text) => ({ text })))(
    'has rare words, new words and both spellings, with either line ending',
    ({ text }) => {
      const real = 'aah colour color selfie podcast zymurgy nonillionth rattletrap zzz'.split(' ');
      expect(real.filter((word) => !wordLookup(text)(word))).toEqual([]);
      expect(['london', 'teh', 'a', ''].filter(wordLookup(text))).toEqual([]);
    },
  );
});

describe('the clock', () => {
  const puzzle = { letters: 'cuoddenti', answer: 'deduction', target: 50 };
  const START = { start: { seconds: 60 } };
  const played = (moves, from = 0) => roundWith(rules, puzzle, moves, { from });
  const judge = (round, at) => refusalOf(rules, round, { word: 'cut' }, { isWord: () => true }, at);

  test('runs from the first start, whatever starts follow', () => {
    expect(played([]).endsAt).toBeUndefined();
    expect(played([START, START], 5000).endsAt).toBe(65_000);
  });

  test('takes a word in the last second, and none after or before', () => {
    expect(judge(played([START]), 59_999)).toBeNull();
    expect(judge(played([START]), 60_000)).toEqual({ kind: 'over' });
    expect(judge(played([START, { end: true }]), 2000)).toEqual({ kind: 'over' });
    expect(judge(played([]), 0)).toEqual({ kind: 'notStarted' });
  });

  test('takes a word that was entered in time and judged after the end', () => {
    expect(judge(played([START, { end: true }]), 500)).toBeNull();
    expect(judge(asOf(rules, played([START]), new Date(99_000)), 59_000)).toBeNull();
  });

  test('counts once a word that two tabs found', () => {
    expect(played([START, { word: 'cut' }, { word: 'cut' }]).score).toBe(1);
  });

  test('does not pool two sittings, and the one with a star stands', () => {
    const [poor, good] = [
      played([START, { word: 'cut' }]),
      played([START, { word: 'deduction' }], 9e5),
    ].map((round) => asOf(rules, round, new Date(9e6)));
    expect(mergeRounds(rules, poor, good)).toMatchObject({ status: 'won', score: 25 });
  });

  test('ends an untimed daily round once its day is over', () => {
    const round = played([{ start: {} }, { word: 'deduction' }]);
    const statusAt = (time) => asOf(rules, round, new Date(time)).status;
    expect(['2026-12-24T12:00', '2026-12-26T02:59', '2026-12-26T03:00'].map(statusAt)).toEqual([
      'playing',
      'playing',
      'won',
    ]);
  });

  test.each([null, 'cab', { start: 'now' }, { word: 7 }, { end: 1 }])(
    'refuses a stored %j',
    (move) => {
      expect(v.is(rules.move, move)).toBe(false);
      expect(upgradeRound(entryOf('scramble'), { ...stored, moves: [move] })).toBeUndefined();
    },
  );
});

describe('a record', () => {
  const round = (day, status, score, mode = 'daily') => ({
    mode,
    key: `2027-01-0${day}`,
    status,
    score,
    outOf: 100,
    tags: [],
    turns: [],
  });
  const rounds = [
    round(1, 'won', 40),
    round(2, 'won', 140),
    round(3, 'lost', 0),
    round(4, 'won', 50),
    round(5, 'playing', 10),
    round(5, 'won', 99, 'practice'),
  ];

  test('keeps a streak while today can still be won, and not after', () => {
    expect(recordOf({ points: () => 0 }, rounds, new Date('2027-01-05T12:00'))).toEqual({
      played: 5,
      average: expect.closeTo(0.4),
      current: 1,
      best: 2,
      others: 1,
    });
    expect(recordOf({ points: () => 0 }, rounds, new Date('2027-01-06T12:00')).current).toBe(0);
  });

  test('counts lost days too where playing is enough', () => {
    expect(
      recordOf({ points: () => 0, streakByPlaying: true }, rounds, new Date('2027-01-05T12:00'))
        .current,
    ).toBe(4);
  });
});
