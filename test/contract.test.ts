import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { puzzleDay } from '../src/core/catalog-entry.ts';
import { isObject } from '../src/core/json.ts';
import { asOf, newRound, play, replay, roundOf } from '../src/core/play.ts';
import { mergeRounds } from '../src/core/round-merge.ts';
import { roundSchema } from '../src/core/round-schema.ts';
import { design as ante } from '../src/games/ante/rules/game.ts';
import { design as cache } from '../src/games/cache/rules/game.ts';
import { design as quarry } from '../src/games/quarry/rules/game.ts';
import { bank as clueBank } from '../src/games/cross-purposes/bank.ts';
import { bank as inklingBank } from '../src/games/inkling/bank.ts';
import { bank } from '../src/games/margin/bank.ts';
import { soloRings } from '../src/games/ring/bank.ts';
import { data as scrambleData } from '../src/games/scramble/game.ts';
import { pairs } from '../src/games/sidetrack/pairs.ts';
import { data as spellboundData } from '../src/games/spellbound/game.ts';
import { catalog } from './rounds.ts';

const WORDS = 'maple tiles doves crows banks pumps hyped stone brick'.split(' ');
const DAY = '2026-12-25';
const NOON = new Date(`${DAY}T12:00`).getTime();
const hunt = (start, words) => [
  { start },
  { start: {} },
  ...words.map((word) => ({ word })),
  { end: true },
];

const eventMoves =
  (design, ...others) =>
  ({ puzzle }) => [...design.choices(puzzle).slice(-4), ...others];

/** For each game: its data, and moves that a player might try in a state, allowed or not. */
const PLAYERS = {
  word: {
    data: {
      isWord: (word) => WORDS.includes(word),
      schedule: { startDate: DAY, words: WORDS },
      language: { code: 'en', fold: {} },
      tries: 6,
    },
    moves: ({ guesses }) => [
      ...[...WORDS, 'qqqqq'].map((guess, n) => ({
        guess,
        row: guesses.length,
        ...(n % 2 && { rule: 'hard' }),
      })),
      { hint: true },
      { giveUp: true },
    ],
  },
  spellbound: {
    data: spellboundData,
    timed: (puzzle) => ({ letters: puzzle.letters, answers: puzzle.answers, seconds: 180 }),
    moves: ({ puzzle }) => hunt({}, [...puzzle.answers.slice(0, 9), 'zzzz']),
  },
  scramble: {
    data: { ...scrambleData, isWord: () => true },
    timed: (puzzle) => puzzle,
    moves: ({ puzzle: { answer } }) =>
      hunt({ seconds: 60 }, [answer, answer.slice(3), answer.slice(0, 3), 'zzzz']),
  },
  ring: {
    data: soloRings.filter(({ size }) => size === 5),
    moves({ origin, setting, progress, seats: [{ board }] }) {
      if (origin === null) return [{ do: 'start' }];
      const meta = Math.max(0, progress.obtained.indexOf(null));
      return [
        ...Array(8).fill({ do: 'guess', meta, word: setting.ring.metas[meta].word }),
        { do: 'write', board, cell: 12, letter: 'e' },
        { do: 'ready', rotations: progress.rotations, on: true },
        { do: 'start' },
        { do: 'giveUp' },
      ];
    },
  },
  inkling: {
    data: inklingBank,
    moves: ({ puzzle: { word }, tries }) => [
      { index: tries.length, length: 12, guesses: ['tile', 'dove', 'crow'], place: 9 },
      { index: tries.length, length: 40, guesses: ['tile', word], model: 'chat' },
      { index: 2, length: 5, guesses: ['pump'] },
    ],
  },
  'cross-purposes': {
    data: { ...clueBank, isWord: (word) => !word.endsWith('q') },
    moves: ({ clue: { answer }, hints }) => [
      ...[...'xyzq'].map((last) => ({ guess: answer.slice(0, -1) + last })),
      { guess: answer },
      { hint: hints + 1 },
      { giveUp: true },
    ],
  },
  sidetrack: {
    data: pairs,
    moves: ({ pair }) => [
      ...[{ start: true }, { start: true }, { back: true }, { giveUp: true }],
      ...[{ to: 'Moss' }, { to: pair.from }, { to: pair.to, isTarget: true }],
    ],
  },
  'one-word': {
    data: () => false,
    moves: ({ table: { names, go } }) =>
      names.length === 0
        ? [{ names: ['Ann', 'Bo', 'Cy'] }, { names: ['Ann', 'Bo', 'Cy'] }, { names: ['Ann'] }]
        : [
            ...Array(4).fill(go ? { guess: 'zebras' } : { answer: 'zebra', clue: 'stripes' }),
            ...[{ accept: 0, is: true }, { next: true }, { finish: true }],
          ],
  },
  quarry: {
    data: [],
    alwaysScores: true,
    more: [{ forecast: ['sun'], kept: { name: 'goat', energy: 0 } }],
    moves: eventMoves(quarry, { name: 'mole', place: 'cliffs' }),
  },
  ante: { data: [], moves: eventMoves(ante, { stones: 99 }, { stones: 0 }) },
  cache: {
    data: [],
    alwaysScores: true,
    moves: eventMoves(cache, { piece: 4, cell: 5 }, { piece: 0, cell: 6 }),
  },
  margin: {
    data: bank,
    moves: ({ question: { low, high, answer } }) => [
      { from: low, to: high },
      { from: low, to: answer },
      { from: high, to: high },
    ],
  },
};

describe.each(catalog)('$id', (entry) => {
  const { rules } = entry;
  const { data, moves, timed, alwaysScores, more = [] } = PLAYERS[entry.id];
  const today = puzzleDay(entry, DAY);
  const puzzles = [rules.daily(data, today), rules.deal(data, 'seed', today, [])];
  if (timed) puzzles.push(timed(puzzles[0]));
  puzzles.push(...more);
  const fresh = (puzzle) => newRound(rules, { mode: 'daily', key: DAY, puzzle });
  const check = (property) => fc.assert(property, { seed: 10, numRuns: 200 });

  /** Plays on from `round`, keeping each move that is allowed. */
  function playOn(round, device, steps) {
    return steps.reduce((before, [pick, wait, late], n) => {
      const tried = moves(replay(rules, before));
      const at = Math.max(before.seenAt, NOON) + wait;
      const turn = {
        id: `${device}${n}`,
        by: device,
        at,
        ...(late && { late }),
        move: tried[pick % tried.length],
      };
      return play(rules, before, turn, data).round ?? before;
    }, round);
  }
  const steps = fc.array(
    fc.tuple(fc.nat(99), fc.integer({ min: 1, max: 20_000 }), fc.constantFrom(0, 0, 0, 0, 0, true)),
    { maxLength: 9 },
  );
  const puzzle = fc.constantFrom(...puzzles);
  const rounds = fc.tuple(puzzle, steps).map(([dealt, made]) => playOn(fresh(dealt), 'a', made));
  /** Three devices' copies: each goes on from a shared start, or begins apart on any puzzle. */
  const copies = fc
    .tuple(
      rounds,
      fc.array(fc.tuple(fc.option(puzzle, { freq: 2 }), steps), { minLength: 3, maxLength: 3 }),
    )
    .map(([start, devices]) =>
      devices.map(([own, made], n) => playOn(own ? fresh(own) : start, `d${n}-`, made)),
    );
  const merge = (a, b) => mergeRounds(rules, a, b);

  test('deals the same sound puzzle for the same day or seed', () => {
    expect([rules.daily(data, today), rules.deal(data, 'seed', today, [])]).toEqual(
      puzzles.slice(0, 2),
    );
    for (const dealt of puzzles) expect(v.parse(rules.puzzle, dealt)).toEqual(dealt);
  });

  test('replay gives the stored result, without the data and after a trip through JSON', () => {
    const statuses = new Set();
    check(
      fc.property(rounds, (round) => {
        const stored = v.parse(roundSchema(rules), JSON.parse(JSON.stringify(round)));
        expect(roundOf(rules, stored)).toEqual(round);
        statuses.add(round.status);
      }),
    );
    expect(statuses.size).toBe(alwaysScores ? 2 : 3);
  });

  test('a move that is made twice stays in the log twice, and a turn that is sent twice once', () => {
    const start = fresh(puzzles[0]);
    const sent = moves(rules.start(puzzles[0]))
      .map((move) => ({ id: 'one', by: 'a', at: NOON, move }))
      .find((turn) => play(rules, start, turn, data).round);
    const { round } = play(rules, start, sent, data);
    expect(play(rules, round, sent, data)).toEqual({ round });
    const again = roundOf(rules, {
      ...round,
      turns: [sent, { ...sent, id: 'two', at: NOON + 1 }],
      seenAt: NOON + 1,
    });
    expect(merge(round, again).turns.map(({ id }) => id)).toEqual(['one', 'two']);
  });

  test('a malformed or refused move changes nothing', () => {
    const kinds = new Set();
    check(
      fc.property(rounds, fc.jsonValue(), fc.nat(99), (round, junk, pick) => {
        const before = structuredClone(round);
        const turn = { id: 'new', by: 'a', at: Math.max(round.seenAt, NOON) + 1 };
        const tried = moves(replay(rules, round));
        const move = tried[pick % tried.length];
        for (const bad of [
          { ...turn, move: junk },
          { ...turn, at: undefined, move },
        ]) {
          expect(play(rules, round, bad, data)).toEqual({ refusal: { kind: 'malformed' } });
        }
        const played = play(rules, round, { ...turn, move }, data);
        expect(Object.keys(played)).toHaveLength(1);
        kinds.add(played.refusal?.kind);
        expect(round).toEqual(before);
      }),
    );
    expect(kinds.size).toBeGreaterThan(2);
  });

  test('merging is commutative, associative and idempotent, and loses no turn', () => {
    const idsOf = (round) =>
      [round, ...(round.others ?? [])].flatMap(({ turns }) => turns.map(({ id }) => id));
    check(
      fc.property(copies, ([a, b, c]) => {
        expect(merge(a, b)).toEqual(merge(b, a));
        expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
        expect(merge(a, a)).toEqual(a);
        expect(merge(merge(a, b), b)).toEqual(merge(a, b));
        expect(new Set(idsOf(merge(a, b)))).toEqual(new Set([a, b].flatMap(idsOf)));
      }),
    );
  });

  test('a turn whose keys were put in another order counts once', () => {
    const reversed = (_, value) =>
      isObject(value) ? Object.fromEntries(Object.entries(value).reverse()) : value;
    check(
      fc.property(
        rounds,
        (round) =>
          void expect(merge(round, JSON.parse(JSON.stringify(round, reversed)))).toEqual(round),
      ),
    );
  });

  test.runIf(timed)('a timed round ends unwatched, and no clock brings it back', () => {
    const started = playOn(fresh(puzzles[2]), 'a', [
      [0, 1],
      [2, 1],
    ]);
    const { endsAt } = started;
    expect(asOf(rules, started, new Date(endsAt - 1))).toBe(started);
    const ended = asOf(rules, started, new Date(endsAt + 9e7));
    expect(ended).toMatchObject({ status: 'won', score: started.score, finishedAt: endsAt });
    expect(asOf(rules, merge(started, ended), new Date(NOON)).status).toBe('won');
    const late = { id: 'late', by: 'a', at: endsAt, move: moves(replay(rules, started))[3] };
    expect(play(rules, started, late, data)).toEqual({ refusal: { kind: 'over' } });
  });
});
