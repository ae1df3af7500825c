import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { asOf, newRound, play, roundOf } from '../../../src/core/play.ts';
import { recordOfRound, rules } from '../../../src/games/ring/rules/game.ts';
import { pickRing } from '../../../src/games/ring/rules/pick.ts';
import { gradeOf } from '../../../src/games/ring/rules/record.ts';
import { ringRoom } from '../../../src/games/ring/rules/room-game.ts';
import { isFinished } from '../../../src/games/ring/rules/state.ts';
import { foresee } from '../../../src/games/ring/rules/view.ts';
import { madeUpRing, START, tableOf } from './table.ts';

const TOP_ROW = [1, 2, 3, 4];
const write = (board, cell, letter) => ({ do: 'write', board, cell, letter });
const call = (rotations) => ({ do: 'call', rotations });
const guess = (meta, word) => ({ do: 'guess', meta, word });

describe('the turn of the ring', () => {
  test('is the only check, and locks whole words alone', () => {
    const table = tableOf(2);
    table.fill(0, [...TOP_ROW, 5]);
    table.ready(0);
    expect(table.view().shapes[0].slice(0, 7)).toBe('#ooooo.');
    table.ready(1);
    expect(table.view().shapes[0].slice(0, 7)).toBe('#****o.');
    expect(table.boards()).toEqual([1, 2]);
    expect(table.play(0, write(0, 1, 'z'))).toBe('locked');
  });

  test('is the captain’s to call, once, after the cooldown', () => {
    const table = tableOf(2);
    table.now += 7999;
    expect(table.play(0, call(0))).toBe('cooling');
    table.now += 1;
    expect(table.play(1, call(0))).toBe('notCaptain');
    expect(table.play(0, call(0))).toBeUndefined();
    expect(table.play(0, call(0))).toBe('turned');
    expect(table.play(0, call(1))).toBe('cooling');
  });

  test('waits for nobody who has gone, and passes to the new captain', () => {
    const table = tableOf(3);
    table.ready(1);
    table.attend(1, [1, 2], [0]);
    expect(table.view().rotations).toBe(0);
    table.attend(1, [1], [0]);
    expect(table.view().rotations).toBe(1);
    table.now += 8000;
    expect([table.play(0, call(1)), table.play(1, call(1))]).toEqual(['notCaptain', undefined]);
  });

  test('follows the timer, which rests after a lap with no move', () => {
    const table = tableOf(2, { every: 45 });
    expect(ringRoom.wakeAt(table.state, START + 45_000)).toBe(START + 90_000);
    table.now += 86_400_000;
    expect(table.view()).toMatchObject({ rotations: 5, turnsAt: null });
    table.fill(0, [1]);
    expect(table.view()).toMatchObject({ rotations: 5, turnsAt: table.now + 45_000 });
  });

  test('drops a finished board, and a player left over helps on another', () => {
    const table = tableOf(5);
    table.fill(2);
    table.turn();
    expect(table.boards()).toEqual([1, 3, 3, 4, 0]);
    expect(table.view().seats.map(({ helping }) => helping)).toEqual([
      false,
      false,
      true,
      false,
      false,
    ]);
    table.fill(2, [1]);
    expect(table.view(1).held.letters[1]).toBe(table.ring.boards[3].rows[0][1]);
  });

  test('keeps a letter that was on its way, unless someone has written there since', () => {
    const table = tableOf(2);
    table.turn();
    table.play(0, write(1, 2, 'a'));
    expect(table.play(1, write(1, 1, 'z'))).toBeUndefined();
    expect(table.play(1, write(1, 2, 'z'))).toBe('passedOn');
    expect(table.play(1, write(4, 1, 'z'))).toBe('passedOn');
    expect(table.view(0).held.letters.slice(0, 3)).toBe('#za');
  });

  test('hands on a suspect mark, which a new letter clears', () => {
    const table = tableOf(2);
    table.play(1, { do: 'suspect', board: 1, cell: 7, on: true });
    table.turn();
    expect(table.view(0).held.suspects).toEqual([7]);
    table.fill(0, [7]);
    expect(table.view(0).held.suspects).toEqual([]);
  });
});

test('a clue is uncovered by its letter, its turns or its words, and not before', () => {
  const table = tableOf(5);
  const covered = () => {
    const { clues } = table.view(table.boards().indexOf(0)).held;
    return clues.slice(0, 3).map((clue) => typeof clue !== 'string');
  };
  table.fill(1, TOP_ROW);
  expect(covered()).toEqual([true, true, true]);
  expect(table.view(1).held.keys).toEqual([1]);
  table.turn();
  expect(covered()).toEqual([false, true, true]);
  table.fill(1, TOP_ROW);
  table.turn();
  expect(covered()).toEqual([false, false, true]);
  table.fill(1, TOP_ROW);
  table.turn();
  expect(covered()).toEqual([false, false, false]);
});

describe('meta words', () => {
  test('alone, guesses go on until one is wrong, and the tiles still win', () => {
    const table = tableOf(1);
    const words = table.ring.metas.map(({ word }) => word);
    expect([0, 1].map((meta) => table.play(0, guess(meta, words[meta])))).toEqual([
      undefined,
      undefined,
    ]);
    expect(table.play(0, guess(2, 'zzz'))).toBeUndefined();
    expect(table.play(0, guess(2, words[2]))).toBe('knockedOut');
    for (let board = 0; board < 5; board++) {
      expect(table.result().status).toBe('playing');
      table.fill(0, [5, 6, 7, 8, 9]);
      table.turn();
    }
    expect(table.result()).toEqual({ status: 'won', score: 5, outOf: 5, tags: [] });
    expect(table.view().summary.record.metas).toEqual([
      'guess',
      'guess',
      'tiles',
      'tiles',
      'tiles',
    ]);
  });

  test('in company each has one guess, which a refusal does not use up', () => {
    const table = tableOf(2);
    const [first, second] = table.ring.metas.map(({ word }) => word);
    table.fill(0, [5, 10, 15, 20]);
    table.turn();
    expect(table.play(0, guess(0, 'zz'))).toBe('length');
    expect(table.play(0, guess(0, 'zzz'))).toBe('contradicts');
    expect(table.play(0, guess(0, first))).toBeUndefined();
    expect(table.play(0, guess(1, second))).toBe('guessUsed');
    expect(table.play(1, guess(0, first))).toBe('obtained');
    expect(table.play(1, guess(1, 'zzz'))).toBeUndefined();
    expect(table.play(1, guess(1, second))).toBe('knockedOut');
    expect(table.result().score).toBe(1);
  });

  test('the sevens end at their limit, with the number obtained', () => {
    const table = tableOf(7, { size: 7, every: 60 });
    table.play(3, guess(0, table.ring.metas[0].word));
    table.now += 419_999;
    expect(table.result()).toMatchObject({ status: 'playing', endsAt: START + 420_000 });
    table.now += 1;
    expect(table.result()).toMatchObject({ status: 'lost', score: 1, outOf: 7, tags: [] });
    expect(table.play(0, write(0, 1, 'a'))).toBe('over');
  });
});

test('scorecards credit the first writer, and count a wrong letter once', () => {
  const table = tableOf(2);
  table.fill(1, [1, 2]);
  table.play(1, write(1, 3, 'z'));
  table.play(1, write(1, 9, 'y'));
  table.fill(1, [9]);
  table.turn();
  table.fill(0, [1, 2, 4]);
  table.turn();
  expect(table.play(1, { do: 'giveUp' })).toBe('notCaptain');
  table.play(0, { do: 'giveUp' });
  expect(table.view().summary).toMatchObject({
    cards: [
      { tiles: [0, 1, 0, 0, 0], wrong: '' },
      { tiles: [0, 3, 0, 0, 0], wrong: 'z' },
    ],
    best: [[], [1], [], [], []],
  });
  const { round } = ringRoom.keepsake(table.state, 'p0', table.now);
  expect(v.parse(rules.puzzle, round.puzzle)).toEqual({ kept: table.view().summary.record });
  expect(roundOf(rules, { ...round, key: 'k' })).toMatchObject({ status: 'lost', outOf: 5 });
});

test.each([
  ['solved', 315, 7, 'A+'],
  ['solved', 420, 7, 'A'],
  ['timeUp', 420, 5, 'B'],
  ['timeUp', 420, 3, 'C'],
  ['timeUp', 420, 0, 'D'],
  ['gaveUp', 10, 6, null],
])('sevens that are %s after %i s with %i words get %s', (how, seconds, count, grade) => {
  const metas = Array.from({ length: 7 }, (_, n) => (n < count ? 'tiles' : 'missed'));
  expect(gradeOf({ size: 7, players: 1, how, seconds, metas })).toBe(grade);
});

describe('solo play', () => {
  function soloRound(size, moves) {
    const puzzle = { ring: madeUpRing(size), every: 0 };
    return moves.reduce(
      (round, [at, move], n) =>
        play(rules, round, { id: `${n}`, by: `device ${n}`, at, move }, []).round,
      newRound(rules, { mode: 'practice', key: 'k', puzzle }),
    );
  }

  test('the clock stops two minutes after a move, and goes on with the next', () => {
    const round = soloRound(5, [
      [1000, { do: 'start' }],
      [86_400_000, write(0, 1, 'a')],
      [86_405_000, { do: 'giveUp' }],
    ]);
    expect(recordOfRound(round).seconds).toBe(125);
  });

  test('the sevens end unwatched', () => {
    const round = asOf(rules, soloRound(7, [[1000, { do: 'start' }]]), new Date(86_400_000));
    expect(recordOfRound(round)).toMatchObject({ how: 'timeUp', seconds: 420 });
  });

  test('a stored ring that does not hold together is refused', () => {
    const ring = madeUpRing();
    expect(v.is(rules.puzzle, { ring, every: 0 })).toBe(true);
    ring.metas[0].cells[0] = [6, 1];
    expect(v.is(rules.puzzle, { ring, every: 0 })).toBe(false);
  });
});

test('a room deals a ring that its players have not had, and then the one had longest ago', () => {
  const bank = [...'abc'].map((id) => ({ id }));
  expect(pickRing(bank, 'seed', ['a', 'c']).id).toBe('b');
  expect(pickRing(bank, 'seed', ['b', 'a', 'c', 'b']).id).toBe('c');
});

test('until the ring turns, a view is the same whatever the answers and covered clues are', () => {
  const [table, twin] = [tableOf(2), tableOf(2)];
  const { ring } = twin;
  for (const board of ring.boards) {
    board.rows = board.rows.map((row) => row.replace(/[a-z]/g, 'z'));
    for (const clue of board.clues) if (clue.opens) clue.text = 'Another';
  }
  for (const meta of ring.metas) meta.word = 'zzz';
  twin.state = ringRoom.start(twin.state.setting);
  for (const one of [table, twin]) for (const cell of TOP_ROW) one.play(0, write(0, cell, 'z'));
  for (const seat of [0, 1, null]) expect(twin.view(seat)).toEqual(table.view(seat));
  for (const one of [table, twin]) one.turn();
  expect(twin.view(0)).not.toEqual(table.view(0));
});

test('in any game, boards are shared out evenly, moves are foreseen and views keep the secrets', () => {
  const step = fc.tuple(
    fc.nat(6),
    fc.constantFrom('fill', 'row', 'wrong', 'suspect', 'turn', 'wait'),
    fc.nat(48),
  );
  const games = fc.tuple(
    fc.integer({ min: 5, max: 7 }),
    fc.nat(6),
    fc.array(step, { minLength: 10, maxLength: 30 }),
  );
  const property = fc.property(games, ([size, more, steps]) => {
    const count = 1 + (more % size);
    const table = tableOf(count, { size, every: 60 });
    for (const [who, what, n] of steps) {
      const seat = who % count;
      const before = table.view(seat);
      if (before.summary) break;
      const [board, cell] = [before.held.index, n % (size * size)];
      if (what === 'fill') table.fill(seat);
      else if (what === 'row')
        table.fill(
          seat,
          [0, 1, 2, 3, 4, 5, 6].slice(0, size).map((at) => at + size * (n % size)),
        );
      else if (what === 'turn') table.turn();
      else if (what === 'wait') table.now += n * 1000;
      else {
        const move =
          what === 'wrong' ? write(board, cell, 'z') : { do: 'suspect', board, cell, on: true };
        if (!table.play(seat, move)) expect(foresee(before, move)).toEqual(table.view(seat));
      }

      const view = table.view(seat);
      if (view.summary) break;
      const hands = view.shapes.flatMap((shape, at) =>
        isFinished(shape) ? [] : view.seats.filter((one) => one.board === at).length,
      );
      expect(hands.reduce((a, b) => a + b)).toBe(count);
      expect(Math.max(...hands) - Math.min(...hands)).toBeLessThanOrEqual(1);
      for (const { letters, cells } of view.metas)
        cells.forEach(([b, c], at) => expect(letters[at] !== '.').toBe(view.shapes[b][c] === '*'));
      expect(JSON.stringify(view)).not.toContain('THE THEME');
      const host = table.view(null);
      expect(host.held).toBeNull();
      expect([...host.shapes, ...host.metas.map(({ letters }) => letters)].join('')).toMatch(
        /^[#.o*]+$/,
      );
    }
  });
  fc.assert(property, { seed: 15, numRuns: 30 });
});
