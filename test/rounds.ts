import { catalogOf } from '../src/catalog.ts';
import { play, roundOf } from '../src/core/play.ts';

export const catalog = catalogOf({
  name: 'Tessera',
  startDate: '2026-01-01',
  tries: 6,
  wordLength: 5,
});

export const entryOf = (id) => catalog.find((entry) => entry.id === id);

let lastId = 0;

export const turn = (move, at = 0) => ({ id: `t${++lastId}`, by: 'me', at, move });

/** The round after `moves`, unchecked, which are made a second apart from `from`. */
export function roundWith(rules, puzzle, moves, { from = 0, ...rest } = {}) {
  const turns = moves.map((move, n) => turn(move, from + 1000 * n));
  const seenAt = turns.at(-1)?.at ?? 0;
  return roundOf(rules, { mode: 'daily', key: '2026-12-25', puzzle, turns, seenAt, ...rest });
}

/** Why `move` is refused at `at`, or null. */
export const refusalOf = (rules, round, move, data, at = round.seenAt + 1) =>
  play(rules, round, turn(move, at), data).refusal ?? null;

export const guesses = (words, rule) =>
  words.map((guess, row) => ({ guess, row, ...(rule && { rule }) }));
