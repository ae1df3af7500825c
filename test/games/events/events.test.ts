import { expect, test } from 'vitest';
import { simulate } from '../../../scripts/events/strategies.ts';
import { resolveBrand } from '../../../src/build/brand/load.ts';
import { addDays, weekday } from '../../../src/core/calendar.ts';
import { isOpen, openDays, puzzleDay } from '../../../src/core/catalog-entry.ts';
import { streaksOf } from '../../../src/core/record.ts';
import { catalog, entryOf, refusalOf, roundWith } from '../../rounds.ts';
import { monthlyDigests } from '../hunt/validation.ts';

const events = catalog.filter(({ slot }) => slot);
const [quarry, ante, cache] = ['quarry', 'ante', 'cache'].map(entryOf);
const daysFrom = (first, count) => Array.from({ length: count }, (_, n) => addDays(first, n));
const openOn = (day) =>
  events.flatMap((entry) => (isOpen(entry, day) ? entry.id[0] : [])).join('') || '-';

/** Plays each day's move in turn, on the puzzle that the days before it lead to. */
function playDays(entry, moves) {
  const rounds = [];
  for (const [key, move] of Object.entries(moves)) {
    const puzzle = entry.rules.daily(rounds, puzzleDay(entry, key));
    rounds.push(roundWith(entry.rules, puzzle, move ? [move] : [], { key }));
  }
  return rounds;
}

test('the slot holds one event at a time, changes each fortnight, and never runs out', () => {
  const cycle = `${'c'.repeat(14)}qqqqq--qqqqq--${'a'.repeat(14)}`;
  for (const first of ['2026-11-30', addDays('2026-11-30', 42 * 900)]) {
    expect(weekday(first)).toBe(0);
    expect(daysFrom(first, 84).map(openOn).join('')).toBe(cycle + cycle);
  }
  expect(openOn('2026-11-29')).toBe('-');
  expect(openDays(quarry, '2026-12-19')).toEqual({ from: '2026-12-21', until: '2026-12-25' });
  expect(openDays(quarry, '2026-12-26').from).toBe('2027-01-25');
});

test('an event’s streak crosses the days between its runs, and no day that was missed', () => {
  const streak = (days, today) => {
    const rounds = days.map((key) => ({ mode: 'daily', key, status: 'lost', tags: [] }));
    return streaksOf(quarry, rounds, new Date(`${today}T12:00`)).current;
  };
  const played = ['2026-12-18', ...daysFrom('2026-12-21', 5)];
  expect(['2026-12-26', '2027-01-25', '2027-01-26'].map((today) => streak(played, today))).toEqual([
    6, 6, 0,
  ]);
  expect(streak([...played, '2027-01-25'], '2027-01-26')).toBe(7);
  expect(streak(['2026-12-17', '2026-12-21'], '2026-12-21')).toBe(1);
});

test('Quarry keeps its companion and its tiredness until Friday', () => {
  const far = { name: 'mole', place: 'cliffs' };
  const rounds = playDays(quarry, {
    '2026-12-14': far,
    '2026-12-16': far,
    '2026-12-17': null,
    '2026-12-21': null,
  });
  expect(rounds.map(({ puzzle }) => puzzle.kept?.energy)).toEqual([undefined, 3, 1, undefined]);
  expect(rounds[2].puzzle.forecast).toEqual(rounds[0].puzzle.forecast.slice(3));
  const why = (move) => refusalOf(quarry.rules, rounds[2], move, [])?.kind;
  expect([far, { name: 'goat', place: 'meadow' }, { ...far, place: 'stream' }].map(why)).toEqual([
    'tired',
    'kept',
    undefined,
  ]);
});

test('Ante’s purse pays for each day, and a toss is double or nothing', () => {
  const rounds = playDays(ante, {
    '2026-12-30': { stones: 25 },
    '2026-12-31': { stones: 12, call: 'heads' },
    '2027-01-03': null,
    '2027-01-04': null,
  });
  expect(rounds.map(({ puzzle }) => puzzle.purse)).toEqual([50, 25, 13, 70]);
  expect(refusalOf(ante.rules, rounds[2], { stones: 14 }, [])).toEqual({ kind: 'tooMany' });
  const { puzzle } = rounds[0];
  const scores = Array.from(
    { length: 600 },
    () => roundWith(ante.rules, puzzle, [{ stones: 9, call: puzzle.leans }]).score,
  );
  expect(new Set(scores)).toEqual(new Set([0, 18]));
  expect(scores.filter(Boolean).length / 600).toBeCloseTo(2 / 3, 1);
});

test('a piece of Cache scores for its neighbours’ stones and marks', () => {
  const laid = [
    { piece: 4, cell: 5 },
    { piece: 1, cell: 2 },
    { piece: 4, cell: 7 },
    { piece: 4, cell: 10 },
  ];
  const scoreOf = (piece, cell) =>
    roundWith(cache.rules, { offered: [0, 3, 4], laid }, [{ piece, cell }]).score;
  expect([scoreOf(0, 12), scoreOf(3, 4), scoreOf(4, 8), scoreOf(4, 9), scoreOf(4, 6)]).toEqual([
    7, 11, 7, 23, 25,
  ]);
});

test.each(events)('$id keeps the puzzles of its days', (entry) => {
  const puzzles = daysFrom(entry.firstDay, 365).map(
    (day) => isOpen(entry, day) && entry.rules.daily([], puzzleDay(entry, day)),
  );
  return expect(monthlyDigests(entry, puzzles)).toMatchFileSnapshot(`fixtures/${entry.id}.txt`);
});

test('no strategy always wins, several often do, and choosing well beats choosing at random', () => {
  for (const { 'at random': aimless, ...others } of Object.values(simulate(300))) {
    const showings = Object.values(others);
    expect(Math.max(...showings.map(({ wins }) => wins))).toBeLessThan(0.6);
    expect(showings.filter(({ wins }) => wins > 0.1).length).toBeGreaterThanOrEqual(3);
    expect(Math.max(...showings.map(({ mean }) => mean))).toBeGreaterThan(1.15 * aimless.mean);
  }
});

test('a family-safe brand has no Ante', () => {
  const gamesOf = (familySafe) =>
    resolveBrand({ name: 'A', games: ['ante', 'cache'], familySafe }).games;
  expect([gamesOf(false), gamesOf(true)]).toEqual([['ante', 'cache'], ['cache']]);
});
