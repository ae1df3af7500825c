import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundOf } from '../../../../src/core/play.ts';
import { mergeRounds } from '../../../../src/core/round-merge.ts';
import { guessesOf, rules } from '../../../../src/games/word/rules/game.ts';
import { guesses, roundWith } from '../../../rounds.ts';

const MISSES = 'tiles doves crows banks pumps hyped stone'.split(' ');
const game = (words, from, rule) =>
  roundWith(rules, { answer: 'maple', tries: 6 }, guesses(words.split(' '), rule), { from });
const late = (round) =>
  roundOf(rules, { ...round, turns: round.turns.map((turn) => ({ ...turn, late: true })) });
const shown = (round) => [round.status, ...guessesOf(round), ...round.tags].join(' ');
const LOST = MISSES.slice(0, 6).join(' ');

test.each([
  [
    'a guess made on both counts once',
    game('tiles doves', 0),
    game('doves crows', 9e3),
    'playing tiles doves crows',
  ],
  ['a win ends the game', game('maple', 0), game('tiles doves', 9e3), 'won maple'],
  [
    'earlier guesses count toward a win',
    game('tiles', 0),
    game('doves maple', 9e3),
    'won tiles doves maple',
  ],
  [
    'pooling never uses up the last try',
    game('tiles doves crows', 0),
    game('banks pumps hyped', 9e3),
    'playing tiles doves crows banks pumps',
  ],
  [
    'a win within its own tries stands',
    game(LOST, 0),
    game('maple', 9e3),
    'won tiles doves crows banks pumps maple',
  ],
  [
    'a loss on its day outranks a late win',
    game(LOST, 0),
    late(game('maple', 9e7)),
    `lost ${LOST}`,
  ],
  [
    'a win on its day outranks a late one',
    late(game('maple', 0)),
    game('tiles maple', 9e3),
    'won tiles maple',
  ],
  [
    'an easy guess takes the hard mark away',
    game('tiles ample', 0, 'hard'),
    game('maple', 9e3),
    'won tiles ample maple',
  ],
  [
    'so does a hard one that ignores the other’s clues',
    game('tiles', 0, 'hard'),
    game('crows', 9e3, 'hard'),
    'playing tiles crows',
  ],
  [
    'hard guesses that fit stay hard',
    game('tiles', 0, 'strict'),
    game('maple', 9e3, 'hard'),
    'won tiles maple hard',
  ],
])('when two devices race, %s', (_, one, two, result) => {
  expect(shown(mergeRounds(rules, one, two))).toBe(result);
});

test('any two copies join into a game that fits its board, and that only a device’s own loss loses', () => {
  const copies = fc
    .tuple(fc.shuffledSubarray(MISSES, { minLength: 1, maxLength: 6 }), fc.boolean(), fc.nat(9000))
    .map(([misses, won, from]) =>
      game((won ? [...misses.slice(0, 5), 'maple'] : misses).join(' '), from),
    );
  fc.assert(
    fc.property(copies, copies, (one, two) => {
      const joined = mergeRounds(rules, one, two);
      const words = guessesOf(joined);
      expect(joined.status).toBe(
        ['won', 'lost', 'playing'].find((status) => [one.status, two.status].includes(status)),
      );
      expect(new Set(words).size).toBe(joined.score);
      expect(joined.score).toBeLessThanOrEqual(joined.status === 'playing' ? 5 : 6);
      expect(words.indexOf('maple')).toBe(joined.status === 'won' ? joined.score - 1 : -1);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('of two puzzles under one key a finished one leads, else the first, and the other is kept', () => {
  const other = (word) =>
    roundWith(rules, { answer: 'brick', tries: 6 }, guesses([word]), { from: 5000 });
  expect(mergeRounds(rules, game('tiles', 0), other('doves'))).toMatchObject({
    puzzle: { answer: 'maple' },
    others: [{ puzzle: { answer: 'brick' } }],
  });
  expect(mergeRounds(rules, game('tiles', 0), other('brick')).status).toBe('won');
});
