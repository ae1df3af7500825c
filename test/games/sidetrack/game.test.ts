import { expect, test } from 'vitest';
import { roundOf } from '../../../src/core/play.ts';
import entry from '../../../src/games/sidetrack/entry.ts';
import { roomRules } from '../../../src/games/sidetrack/rules/room-game.ts';
import { refusalOf, roundWith, turn } from '../../rounds.ts';
import { tableFor } from '../../server/rooms/table.ts';

const { rules } = entry;
const puzzle = { from: 'Moss', to: 'Moon' };
const START = { start: true };

function arrival(clicks, seconds) {
  const hops = Array.from({ length: clicks - 1 }, (_, n) => turn({ to: `Page ${n}` }, 1));
  const turns = [turn(START), ...hops, turn({ to: 'Moon', isTarget: true }, 1000 * seconds)];
  return roundOf(rules, { mode: 'daily', key: '2026-12-25', puzzle, turns, seenAt: 0 });
}

test('fewer clicks always score more, and time only breaks ties', () => {
  expect(
    [arrival(2, 29), arrival(2, 30), arrival(3, 5), arrival(40, 5)].map(({ score }) => score),
  ).toEqual([100, 99, 92, 10]);
  for (let clicks = 1; clicks < 13; clicks++)
    expect(arrival(clicks, 9999).score).toBeGreaterThan(arrival(clicks + 1, 1).score);
  expect([arrival(100, 5).status, arrival(101, 5).status]).toEqual(['won', 'lost']);
});

test.each([
  [[], { to: 'Fern' }, 'notStarted'],
  [[START], { back: true }, 'atStart'],
  [[START, { to: 'Fern' }], { to: 'Fern' }, 'same'],
  [[START, { to: 'Fern' }, { back: true }], { back: true }, 'atStart'],
])('after %j, %j is refused as %s', (moves, move, kind) => {
  expect(refusalOf(rules, roundWith(rules, puzzle, moves), move)).toEqual({ kind });
});

test('a room takes only a hop that was proven from where the player stands', () => {
  const proofOf = (from, { to, isTarget }, target) => [from, to, isTarget, target].join();
  const pairs = { daily: [], practice: [['Moss', 'Moon']] };
  const table = tableFor(roomRules, { pairs, proofOf }, ['ann', 'bo']);
  const proven = (from, hop) => ({ ...hop, proof: proofOf(from, hop, 'Moon') });
  const [fern, moon] = [
    proven('Moss', { to: 'Fern' }),
    proven('Fern', { to: 'Moon', isTarget: true }),
  ];
  table.act('ann', { kind: 'start' });
  expect(table.told('ann')).not.toMatch(/Moss|Moon/);
  expect(table.move('ann', fern)).toBe('early');
  table.wait(3);
  expect(table.move('ann', moon)).toBe('notLink');
  expect(table.move('ann', { ...fern, isTarget: true })).toBe('notLink');
  expect(table.move('ann', { to: 'Fern' })).toBe('malformed');
  expect([table.move('ann', fern), table.move('ann', moon)]).toEqual([null, null]);
  expect(table.told('bo')).not.toContain('Fern');
  table.wait(600);
  expect(table.told('bo')).toContain('Fern');
  const kept = table.results.map(({ keepsake }) => roundOf(rules, { ...keepsake.round, key: '' }));
  expect(kept.map(({ status, score }) => [status, score])).toEqual([
    ['won', 100],
    ['lost', 0],
  ]);
});
