import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyHunt,
  checkFind,
  elapsed,
  isHuntRound,
  startHunt,
} from '../../../src/games/hunt/rules/hunt.ts';
import { recordOf } from '../../../src/core/record.ts';
import { packWords, unpackWords, wordLookup } from '../../../src/core/word-pack.ts';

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
  const played = (...moves) => moves.reduce(applyHunt, startHunt({ letters: 'abc', seconds: 60 }));

  test('runs from the first start, whatever starts follow', () => {
    expect(elapsed(played(), 5000)).toBe(0);
    expect(elapsed(played({ start: 1000 }, { start: 30_000 }), 31_000)).toBe(30);
    expect(elapsed(played({ start: 1000 }), 9e9)).toBe(60);
  });

  test('set back, keeps the time that found words took', () => {
    expect(elapsed(played({ start: 90_000 }, { word: 'cab', at: 40 }), 0)).toBe(40);
  });

  test('takes a word in the last second, and none after', () => {
    expect(checkFind(played({ start: 0 }), { word: 'cab', at: 59 })).toBeNull();
    expect(checkFind(played({ start: 0 }), { word: 'cab', at: 60 })).toEqual({ kind: 'over' });
    expect(checkFind(played({ end: true }), { word: 'cab', at: 1 })).toEqual({ kind: 'over' });
  });

  test('counts once a word that two tabs found', () => {
    expect(played({ word: 'cab', at: 3 }, { word: 'cab', at: 4 }).finds).toHaveLength(1);
  });

  test.each([null, 'cab', { start: 'now' }, { word: 7 }, { end: 1 }])(
    'refuses a stored %j',
    (move) => {
      expect(isHuntRound({ puzzle: { letters: 'abc' }, moves: [move] }, 3)).toBe(false);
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
    expect(recordOf({}, rounds, '2027-01-05')).toEqual({
      played: 5,
      average: expect.closeTo(0.4),
      current: 1,
      best: 2,
      others: 1,
    });
    expect(recordOf({}, rounds, '2027-01-06').current).toBe(0);
  });

  test('counts lost days too where playing is enough', () => {
    expect(recordOf({ streakByPlaying: true }, rounds, '2027-01-05').current).toBe(4);
  });
});
