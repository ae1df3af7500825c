import { expect, test } from 'vitest';
import { whyNotJoin } from '../../../src/server/rooms/rules/seating.ts';
import { tableFor } from './table.ts';
import { tally } from './tally.ts';

const start = { kind: 'start' };

function started(names = ['ann', 'bo', 'cy']) {
  const table = tableFor(tally, null, names);
  table.act(names[0], start);
  return table;
}

test('only the captain starts, ends or chooses, and only with enough players', () => {
  const table = tableFor(tally, null, ['ann']);
  expect(table.act('ann', start)).toBe('tooFew');
  ['bo', 'cy', 'di'].forEach(table.join);
  for (const act of [
    start,
    { kind: 'end' },
    { kind: 'options', options: 5 },
    { kind: 'remove', seat: 'cy' },
  ])
    expect(table.act('bo', act)).toBe('notCaptain');
  expect(table.act('ann', { kind: 'options', options: 4 })).toBe('malformed');
  expect(table.act('ann', { kind: 'options', options: 3 })).toBe('tooMany');
  expect(table.act('ann', start)).toBeNull();
  expect(table.act('ann', start, 0)).toBe('stale');
  expect(table.room.lobby.round).toBe(1);
  expect(table.act('ann', { kind: 'end' })).toBeNull();
  expect(table.view('bo')).toBeUndefined();
  expect(table.results).toEqual([]);
});

test('a newcomer is told why they cannot sit', () => {
  const table = tableFor(tally, null, ['ann', 'bo', 'cy']);
  const why = (name, id = name) => whyNotJoin(table.room, { id, name });
  expect(why('ANN', 'other')).toBe('nameTaken');
  table.act('ann', { kind: 'options', options: 3 });
  expect(why('di')).toBe('full');
  table.act('ann', { kind: 'remove', seat: 'cy' });
  expect([why('cy'), why('di')]).toEqual(['removed', undefined]);
  ['ann', 'bo'].forEach(table.leave);
  expect(why('di')).toBe('ended');
});

test('the captaincy passes to someone who is playing, and the rules hear of it', () => {
  const table = started();
  table.join('late');
  table.away('ann');
  table.leave('bo');
  expect(table.room.state.table).toEqual({ captain: 'cy', present: ['cy', 'late'], left: ['bo'] });
  table.run({ kind: 'here', by: 'ann' });
  expect(table.room.lobby.captain).toBe('cy');
});

test('someone who joins during a round sees none of it, and is in the next', () => {
  const table = started();
  table.join('late');
  expect(table.view('late')).toBeUndefined();
  expect(table.move('late', 1)).toBe('notPlaying');
  table.act('ann', start);
  expect(table.act('bo', { kind: 'move', move: 1 }, 1)).toBe('over');
  expect(table.move('late', 1)).toBeNull();
});

test('a fault in the rules costs one move and nothing else', () => {
  const table = started();
  expect([1, -1, 'one', 2].map((move) => table.move('bo', move))).toEqual([
    null,
    'malformed',
    'malformed',
    null,
  ]);
  expect(table.view('ann')).toEqual([
    ['bo', 1],
    ['bo', 2],
  ]);
  expect(table.faults).toHaveLength(1);
});

test('the clock ends a round once, and the room a day after its last change', () => {
  const table = started();
  table.move('ann', 1);
  table.wait(600);
  expect(table.move('ann', 2)).toBe('over');
  expect(table.results.map(({ seat }) => seat)).toEqual(['ann', 'bo', 'cy']);
  expect(table.replayed()).toEqual(table.room);
  table.wait(86_399);
  expect(table.room.isEnded).toBe(false);
  table.wait(1);
  expect(table.room.isEnded).toBe(true);
});

test('a pair starts when both are here, and again only when both ask', () => {
  const table = tableFor(tally, null, ['ann', 'bo'], { paired: true });
  expect(table.act('ann', { kind: 'end' })).toBe('notCaptain');
  table.wait(600);
  table.act('ann', { kind: 'again' });
  expect(table.room.lobby.round).toBe(1);
  table.act('bo', { kind: 'again' });
  expect(table.room).toMatchObject({ isOver: false, lobby: { round: 2, again: [] } });
});
