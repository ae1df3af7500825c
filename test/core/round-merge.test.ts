import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRound, mergeRounds } from '../../src/core/round-merge.ts';
import { ANSWER, roundAfter } from '../store/device.ts';

const MISSES = 'tiles doves crows banks pumps hyped stone'.split(' ');
const merge = (kept, incoming) => mergeRounds(kept, incoming, 3000);
const copies = fc
  .tuple(fc.shuffledSubarray(MISSES, { maxLength: 6 }), fc.boolean())
  .map(([misses, won]) => roundAfter(won ? [...misses.slice(0, 5), ANSWER] : misses));

test('two copies of a game join into a sound game, whichever comes first', () => {
  fc.assert(
    fc.property(copies, copies, (one, two) => {
      const joined = merge(one, two);
      const all = new Set([...one.moves, ...two.moves]);
      expect(isRound(joined)).toBe(true);
      expect(joined.status).toBe(roundAfter([...all]).status);
      expect(joined.status).toBe(roundAfter(joined.moves).status);
      expect(new Set(joined.moves).size).toBe(Math.min(all.size, 6));
      expect(joined.moves).toHaveLength(Math.min(all.size, 6));
      if (all.has(ANSWER)) expect(joined.moves.at(-1)).toBe(ANSWER);
      expect(merge(joined, one)).toEqual(joined);
      expect(merge(joined, two)).toEqual(joined);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('a second play of a finished game changes nothing', () => {
  const lost = roundAfter(MISSES.slice(0, 6));
  expect(merge(lost, roundAfter([ANSWER], { startedAt: lost.finishedAt + 1 }))).toEqual(lost);
});

test('of two puzzles under one key, the first stays unless only the second was played', () => {
  const other = (moves) => roundAfter(moves, { puzzle: { answer: 'brick' } });
  expect(merge(roundAfter([]), other([])).puzzle.answer).toBe(ANSWER);
  expect(merge(roundAfter(['tiles']), other(['doves'])).puzzle.answer).toBe(ANSWER);
  expect(merge(roundAfter([]), other(['doves'])).puzzle.answer).toBe('brick');
});

test('a round with no limit is closed by its end, unless it is open-ended', () => {
  const won = roundAfter([ANSWER], { limit: undefined, score: 1 });
  const more = { ...won, moves: [ANSWER, 'tiles'], score: 2, finishedAt: 9000 };
  expect(merge(won, more)).toEqual(won);
  const open = { openEnded: true };
  expect(merge({ ...won, ...open }, { ...more, ...open })).toEqual({
    ...more,
    ...open,
    finishedAt: 2000,
  });
});

test.each([
  { limit: 0 },
  { limit: 2.5 },
  { limit: 1e9 },
  { limit: 1 },
  { key: '2026-02-30' },
  { key: 'tomorrow' },
  { status: 'paused' },
  { startedAt: 1e300 },
  { score: '3' },
  { tags: [1] },
])('a round with %j is not sound', (change) => {
  expect(isRound(roundAfter(['tiles']))).toBe(true);
  expect(isRound(roundAfter(['tiles'], change))).toBe(false);
});

test('joining copies of an open-ended round never lowers its score', () => {
  const copy = (moves, score) => roundAfter(moves, { limit: undefined, openEnded: true, score });
  expect(merge(copy(['tiles'], 40), copy(['doves'], 5))).toEqual(copy(['tiles', 'doves'], 40));
});
