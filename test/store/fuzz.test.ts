import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cluesFor } from '../../src/games/word/rules/constraints.ts';
import { isWordRound } from '../../src/games/word/rules/game.ts';
import { dailyStreaks, outcomeOf, summarise } from '../../src/games/word/rules/statistics.ts';
import { readEntry } from '../../src/store/entry.ts';
import { createDevice, roundAfter } from './device.ts';
import fixture from './fixtures/format-1.json';
import { damaged, mutationsOf } from './mutations.ts';

const KEY = 'round/word/daily/2026-12-25';
const anything = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withTypedArray: true,
});
const storedRounds = fc.oneof(
  ...Object.entries(fixture.database)
    .filter(([key]) => key.startsWith('round/'))
    .map(([key, raw]) =>
      fc.tuple(fc.constant(key), fc.oneof(anything, mutationsOf(raw), mutationsOf(raw))),
    ),
);

test('any stored value is damaged, newer, or a round that the board and Stats can use', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(storedRounds, ([key, raw]) => {
      const entry = readEntry(key, raw, isWordRound);
      outcomes.add(typeof entry === 'string' ? entry : 'sound');
      if (typeof entry === 'string') return;
      const { moves, puzzle, limit = 6 } = entry.data;
      expect(cluesFor(moves, puzzle.answer)).toHaveLength(moves.length);
      expect(limit).toBeLessThanOrEqual(100);
      const games = [outcomeOf(entry.data)];
      const { won, distribution } = summarise(games, 6);
      expect(distribution.reduce((sum, count) => sum + count)).toBe(won);
      if (entry.data.mode === 'daily')
        expect(dailyStreaks(games, '2026-12-25').best).toBeLessThan(2);
    }),
    { seed: 11, numRuns: 5000 },
  );
  expect([...outcomes].sort()).toEqual(['damaged', 'newer', 'sound']);
});

test('whatever the database and the journal hold, a game is saved, and what is unreadable stays', async () => {
  const raw = fixture.database[KEY];
  const notes = fc.oneof(
    damaged(JSON.stringify(raw)),
    mutationsOf(raw).map((value) => JSON.stringify(value) ?? ''),
  );
  const isUnreadable = (value) => typeof readEntry(KEY, value, isWordRound) === 'string';
  await fc.assert(
    fc.asyncProperty(fc.oneof(anything, mutationsOf(raw)), notes, async (record, note) => {
      const device = createDevice();
      await device.put({ [KEY]: record });
      device.items.set(`game:${KEY}`, note);
      const tab = device.open();
      const found = (await tab.rounds.read('daily', '2026-12-25')) ?? roundAfter([]);
      if (found.status === 'playing') {
        tab.rounds.save({
          ...found,
          moves: [...found.moves, 'x'.repeat(found.puzzle.answer.length)],
        });
      }
      await device.rest();
      device.items.forEach((text, slot) => text === note || device.items.delete(slot));
      const [saved, ...others] = await device.open().rounds.list();
      expect(others).toEqual([]);
      expect(saved.moves).toHaveLength(found.moves.length + Number(found.status === 'playing'));
      if (!isUnreadable(record)) return;
      expect(tab.troubles.join()).toMatch(/damaged|newer/);
      expect((await device.stored())[KEY]).toEqual(record);
    }),
    { seed: 12, numRuns: 400 },
  );
});
