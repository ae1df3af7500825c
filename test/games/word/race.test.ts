import * as v from 'valibot';
import { expect, test } from 'vitest';
import { roundOf } from '../../../src/core/play.ts';
import { roundSchema } from '../../../src/core/round-schema.ts';
import { raceRules } from '../../../src/games/word/race/rules/race.ts';
import { rules } from '../../../src/games/word/rules/game.ts';
import { tableFor } from '../../server/rooms/table.ts';

const data = {
  schedule: { startDate: '2027-01-01', words: ['crane'] },
  isWord: (word) => word !== 'zzzzz',
  language: { code: 'en', fold: {} },
  tries: 6,
};

function race(...names) {
  const table = tableFor(raceRules, data, names);
  table.act(names[0], { kind: 'start' });
  const guess = (by, guess) =>
    table.move(by, { guess, row: table.room.state.runs[by].turns.length });
  expect(guess(names[0], 'slate')).toBe('early');
  table.wait(3);
  return { table, guess };
}

test('fewest guesses wins, then time, and rivals see only colours until the end', () => {
  const { table, guess } = race('Ann', 'Bo', 'Cy');
  expect(guess('Ann', 'zzzzz')).toBe('unknown');
  for (const [by, word] of [
    ['Ann', 'react'],
    ['Bo', 'moist'],
    ['Ann', 'crane'],
    ['Bo', 'crane'],
  ]) {
    table.wait(1);
    guess(by, word);
  }
  expect(guess('Ann', 'slate')).toBe('over');
  expect(table.told('Cy')).not.toMatch(/react|moist|crane/);
  expect(table.view('Cy').racers[0].marks[0]).toEqual(['near', 'near', 'set', 'near', 'out']);
  table.wait(60);
  guess('Cy', 'crane');
  expect(table.view('Cy').racers.map(({ place }) => place)).toEqual([2, 3, 1]);
  expect(table.view('Cy')).toMatchObject({
    answer: 'crane',
    racers: [{ words: ['react', 'crane'] }, {}, {}],
  });
  expect(table.results.map(({ keepsake }) => keepsake.outcome)).toEqual(['lost', 'lost', 'won']);
});

test('nobody waits long for a player who has gone, whose history shows a game given up', () => {
  const { table, guess } = race('Ann', 'Bo');
  guess('Ann', 'crane');
  guess('Bo', 'moist');
  table.away('Bo');
  table.wait(29);
  expect(table.room.isOver).toBe(false);
  table.wait(1);
  const rounds = table.results.map(({ keepsake }) =>
    v.parse(roundSchema(rules), roundOf(rules, { ...keepsake.round, key: 'k' })),
  );
  expect(rounds).toMatchObject([
    { status: 'won', score: 1 },
    { status: 'lost', tags: ['gaveUp'] },
  ]);
});
