import { expect, test } from 'vitest';
import entry from '../../../src/games/cross-purposes/entry.ts';
import { EXAMPLES } from '../../../src/games/cross-purposes/rules/examples.ts';
import { refusalOf, roundWith } from '../../rounds.ts';

const { rules } = entry;
const after = (...moves) => roundWith(rules, EXAMPLES.hidden, moves);
const hints = (count) => Array.from({ length: count }, (_, at) => ({ hint: at + 1 }));
const misses = ['offer', 'other', 'outer', 'order', 'older'].map((guess) => ({ guess }));
const solve = { guess: 'otter' };

test.each([
  [[solve], 'won', 25],
  [[misses[0], solve], 'won', 21],
  [[...hints(2), solve], 'won', 19],
  [[{ hint: 1 }, { hint: 1 }, misses[0], misses[0], solve], 'won', 18],
  [[...hints(4), ...misses.slice(1), solve], 'won', 3],
  [[...misses, solve], 'lost', 0],
  [[{ giveUp: true }], 'lost', 0],
  [[misses[0]], 'playing', 0],
])('%j is %s with %i', (moves, status, score) => {
  const round = after(...moves);
  expect([round.status, round.score, entry.points(round)]).toEqual([status, score, score]);
});

test.each([
  [{ guess: 'ott' }, 'length'],
  [{ guess: 'diver' }, 'clash'],
  [{ guess: 'offer' }, 'repeat'],
  [{ guess: 'ozzzz' }, 'unknown'],
  [{ hint: 5 }, 'noHints'],
])('%j is refused as %s', (move, kind) => {
  const round = after(misses[0], ...hints(3));
  expect(refusalOf(rules, round, move, { isWord: () => false })).toEqual({ kind });
});
