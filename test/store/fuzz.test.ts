import fc from 'fast-check';
import { expect, test } from 'vitest';
import { upgradeRound } from '../../src/core/format-1.ts';
import { keyed } from '../../src/core/kind.ts';
import { roundOf } from '../../src/core/play.ts';
import { dailyStreaks } from '../../src/core/record.ts';
import { roundKind } from '../../src/core/round-merge.ts';
import { cluesFor } from '../../src/games/word/rules/clues.ts';
import { guessesOf, rules } from '../../src/games/word/rules/game.ts';
import { summarise } from '../../src/games/word/rules/statistics.ts';
import { checkEntry } from '../../src/store/entry.ts';
import { entryOf } from '../rounds.ts';
import { createDevice, roundAfter } from './device.ts';
import fixture from './fixtures/format-1.json';
import { damaged, mutationsOf } from './mutations.ts';

const KEY = 'log/word/daily/2026-12-25';
const kind = roundKind(rules);
const anything = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withTypedArray: true,
});
const old = Object.entries(fixture.database).flatMap(([key, { data }]) =>
  key.startsWith('round/') ? data : [],
);

function expectUsable(stored) {
  const round = roundOf(rules, stored);
  expect(cluesFor(guessesOf(round), round.puzzle.answer)).toHaveLength(round.score);
  expect(round.puzzle.tries).toBeLessThanOrEqual(100);
  const { won, distribution } = summarise([round], 6);
  expect(distribution.reduce((sum, count) => sum + count)).toBe(won);
  if (round.mode === 'daily') expect(dailyStreaks([stored], '2026-12-25').best).toBeLessThan(2);
}

test('any stored value is damaged, newer, or a round that the board and Stats can use', () => {
  const outcomes = new Set();
  const stored = old.map((data) => {
    const [[key, round]] = keyed(kind, [upgradeRound(entryOf('word'), data)]);
    const raw = { v: 1, rev: 1, data: round };
    return fc.tuple(fc.constant(key), fc.oneof(anything, mutationsOf(raw), mutationsOf(raw)));
  });
  fc.assert(
    fc.property(fc.oneof(...stored), ([key, raw]) => {
      const entry = checkEntry(key, raw, kind);
      outcomes.add(typeof entry === 'string' ? entry : 'sound');
      if (entry.data) expectUsable(entry.data);
    }),
    { seed: 11, numRuns: 5000 },
  );
  expect([...outcomes].sort()).toEqual(['damaged', 'newer', 'sound']);
});

test('any value in format 1 is damaged, or becomes such a round with its outcome kept', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.oneof(anything, ...old.map(mutationsOf)), (data) => {
      const round = upgradeRound(entryOf('word'), data);
      outcomes.add(!!round);
      if (!round) return;
      expectUsable(round);
      if (data.status !== 'playing') expect(round.status).toBe(data.status);
    }),
    { seed: 11, numRuns: 5000 },
  );
  expect(outcomes.size).toBe(2);
});

test('whatever the database and the journal hold, a game is saved, and what is unreadable stays', async () => {
  const raw = { v: 1, rev: 1, data: roundAfter(['tiles']) };
  const notes = fc.oneof(
    damaged(JSON.stringify(raw)),
    mutationsOf(raw).map((value) => JSON.stringify(value) ?? ''),
  );
  await fc.assert(
    fc.asyncProperty(fc.oneof(anything, mutationsOf(raw)), notes, async (record, note) => {
      const device = createDevice();
      await device.put({ [KEY]: record });
      device.items.set(`game:${KEY}`, note);
      const tab = device.open();
      const found = (await tab.rounds.read('daily', '2026-12-25')) ?? roundAfter([]);
      const turn = { id: 'new', by: '', at: 9e9, move: { hint: true } };
      tab.rounds.save(roundOf(rules, { ...found, turns: [...found.turns, turn] }));
      await device.rest();
      device.items.forEach((text, slot) => text === note || device.items.delete(slot));
      const [saved, ...others] = await device.open().rounds.list();
      expect(others).toEqual([]);
      expect([saved, ...(saved.others ?? [])].flatMap(({ turns }) => turns)).toContainEqual(turn);
      if (typeof checkEntry(KEY, record, kind) !== 'string') return;
      expect(tab.troubles.join()).toMatch(/damaged|newer/);
      expect((await device.stored())[KEY]).toEqual(record);
    }),
    { seed: 12, numRuns: 400 },
  );
});
