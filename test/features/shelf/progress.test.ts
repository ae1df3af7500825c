import { expect, test } from 'vitest';
import { nextAfter } from '../../../src/features/shelf/rules/progress.ts';

test.each([
  ['done new new', 'a', 'b'],
  ['new done new', 'b', 'c'],
  ['new done done', 'c', 'a'],
  ['done underWay new', 'a', 'c'],
  ['done done underWay', 'a', 'c'],
  ['underWay done done', 'a', undefined],
  ['done new new', 'retired', 'b'],
])('with %s, after %s comes %s', (states, after, next) => {
  const games = states.split(' ').map((progress, n) => ({ entry: { id: 'abc'[n] }, progress }));
  expect(nextAfter(games, after)?.entry.id).toBe(next);
});
